"""The entry point of `naqhara-cli`."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from naqhara.engine.cli.groups import LazyGroup, Section
from naqhara.engine.errors import CancelledError, Message, NaqharaError

_COMMANDS = "naqhara.engine.cli.commands"

cli = LazyGroup(
    {
        "Spell and check a list": Section(_COMMANDS, "transliterate explain check vowelize romanize match mine"),
        "Review in a project": Section(_COMMANDS, "import queue decide mark regroup variants bulk undo redo export"),
        "Look after a project": Section(_COMMANDS, "status history style lists delete glossary"),
        "Work as a team": Section(_COMMANDS, "split merge agreement conflicts settle"),
        "Improve the proposals": Section(_COMMANDS, "errors retrain vote evaluate"),
        "The lab": Section("naqhara.engine.lab.commands", "corpus train learn experiment benchmark"),
    },
    name="naqhara-cli",
    help="Transliterate, review and export lists of personal names.",
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True, "max_content_width": 120},
)
click.version_option(package_name="naqhara")(cli)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command. A failure is one line on standard error and a non-zero result."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        return int(cli.main(arguments, prog_name="naqhara-cli", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.ClickException as error:
        return _fail(Message(error.format_message()), error.exit_code)
    except click.Abort:
        return _fail(CancelledError(), 130)
    except NaqharaError as error:
        return _fail(error, 1)
    except OSError as error:
        try:
            sys.stdout.flush()
        except OSError:
            # Python would try again at exit, and add lines of its own.
            with suppress(OSError):
                sys.stdout.close()
        return _fail(Message(str(error)), 1)


def _fail(message: Message, code: int) -> int:
    """The window asks its child processes for the template and arguments, which it can translate."""
    line = message.to_json() if os.environ.get("NAQHARA_ERRORS") == "json" else " ".join(str(message).split())
    click.echo(f"naqhara-cli: {line}", err=True)
    return code
