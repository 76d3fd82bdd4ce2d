"""Guarding against formula injection: a spreadsheet must not run a cell of a CSV or TSV file."""

import re

_TRIGGER = re.compile(r"[=+\-@＝＋－＠]")
_FORMULA = re.compile(rf"['\s]*{_TRIGGER.pattern}")
_NUMBER = re.compile(r"['\s]*[+-][\d\s.,()/%-]*(?:[eE][+-]?\d+)?")


def may_hold_formula(text: str) -> bool:
    """Whether a row's text has any character that can start a formula. It is quick, and most rows have none."""
    return bool(_TRIGGER.search(text))


def _runs(cell: str) -> bool:
    return bool(_FORMULA.match(cell)) and not _NUMBER.fullmatch(cell)


def guarded(cell: str) -> str:
    """The cell behind an apostrophe if it would run. Numbers, telephone numbers among them, are left alone."""
    return f"'{cell}" if _runs(cell) else cell


def unguarded(cell: str) -> str:
    """The inverse of `guarded`. The apostrophe of 'Ali stays."""
    return cell[1:] if cell[:1] == "'" and _runs(cell) else cell
