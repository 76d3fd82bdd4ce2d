"""The entry point of `naqhara`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from naqhara.gui.libraries import startup_problem


def main(arguments: Sequence[str] | None = None) -> int:
    """Open the window, on a list or a project if one is named."""
    parser = argparse.ArgumentParser(prog="naqhara", description="Review the transliteration of a list of names.")
    parser.add_argument("file", nargs="?", type=Path, help="a list of names, or a .naqhara project")
    file = parser.parse_args(arguments).file
    if problem := startup_problem():
        print(f"naqhara: {problem}", file=sys.stderr)
        return 1
    from naqhara.gui.shell.application import run

    return run(file)
