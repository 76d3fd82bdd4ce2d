"""`naqhara-cli redo`."""

from naqhara.engine.cli.undo_redo import reversing_command

command = reversing_command("redo", "Make again what was last undone.")
