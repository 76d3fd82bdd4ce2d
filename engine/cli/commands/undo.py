"""`naqhara-cli undo`."""

from naqhara.engine.cli.undo_redo import reversing_command

command = reversing_command("undo", "Undo the last step made in this file: with --reviewer, that reviewer's last.")
