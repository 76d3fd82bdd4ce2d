"""The dialogs that search and edit the glossary."""
