"""The lab's commands, one to a module."""
