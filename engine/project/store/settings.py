"""The project's house style, the place to resume at, and other small values."""

import json
from dataclasses import asdict
from typing import Any

from naqhara.engine.candidates import Direction
from naqhara.engine.project.schema import PROPOSAL
from naqhara.engine.project.store.transactions import Store
from naqhara.engine.project.types import Target
from naqhara.engine.text.style import Style


def get(project: Store, name: str, default: Any = None) -> Any:
    with project.reading() as db:
        found = db.conn.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return json.loads(found[0]) if found else default


def put(project: Store, name: str, value: object) -> None:
    """Keep any value that JSON can hold."""
    with project.writing() as db:
        db.conn.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value)])


def advance(project: Store, counter: str) -> int:
    """Add one to a counter by which caches tell their age."""
    with project.writing():
        value = int(get(project, counter, 0)) + 1
        put(project, counter, value)
        return value


def style(project: Store) -> Style:
    return Style(**get(project, "style", {}))


def former_styles(project: Store) -> list[Style]:
    """The other styles that the project has had, in which some decisions may have been made."""
    return [Style(**each) for each in get(project, "former styles", [])]


def set_style(project: Store, chosen: Style) -> None:
    """Change the house style. Parts are proposed again, and decisions stay as they are."""
    with project.writing():
        if chosen != style(project):
            former = [each for each in (*former_styles(project), style(project)) if each != chosen]
            put(project, "former styles", [asdict(each) for each in dict.fromkeys(former)])
            put(project, "style", asdict(chosen))
            for direction in Direction:
                forget_proposals(project, direction)


def forget_proposals(project: Store, direction: Direction) -> None:
    """Empty the cache of proposals, once the style or the model behind them has changed."""
    with project.writing() as db:
        advance(project, f"proposals:{direction}")
        db.conn.execute(
            f"""UPDATE parts SET ({PROPOSAL}, precedent)
            = (NULL, NULL, NULL, NULL, NULL, NULL, '') WHERE direction = ? AND candidates IS NOT NULL""",
            [direction],
        )


def position(project: Store) -> Target | None:
    """Where the review stopped: the last target decided, unless one was set since. It may be gone by now."""
    found = get(project, "position")
    return Target(*found) if found else None


def set_position(project: Store, target: Target) -> None:
    put(project, "position", [target.kind, target.id])
