"""Fine-tuning the model on a project's gold."""
