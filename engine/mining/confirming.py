"""Confirming mined pairs into the glossary, which is the only record of their review."""

from collections.abc import Iterable, Sequence

from naqhara.engine.candidates import Direction
from naqhara.engine.glossary import editing
from naqhara.engine.glossary.entries import Entry, look_up
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.text.parts import split_name


def entries_of(glossary: Glossary, names: Iterable[str]) -> dict[str, list[Entry]]:
    """What the glossary has for each of these names, if anything."""
    keys = {name: " ".join(part.key for part in split_name(name).parts) for name in set(names)}
    found = look_up(glossary, Direction.TO_ARABIC, list(set(keys.values())))
    return {name: found[key] for name, key in keys.items() if found.get(key)}


def is_from(entry: Entry, source: str) -> bool:
    """Whether an entry was confirmed while this file was mined."""
    return entry.source == source and not entry.tags


def confirm(glossary: Glossary, source: str, name: str, spellings: Sequence[str]) -> list[Entry]:
    """Make these the spellings that the file gave a name, or with none take them back. Returns the name's entries.

    Entries from anywhere else stay, so that a different spelling becomes a dispute and overwrites nothing.
    """
    own = [entry for entry in entries_of(glossary, [name]).get(name, []) if is_from(entry, source)]
    if own or spellings:
        editing.replace(glossary, own, Entry(name, tuple(spellings), source=source) if spellings else None)
    return entries_of(glossary, [name]).get(name, [])
