"""Settling whom a decision covers where it does not say so itself, as none of format 1 does.

That is done once, when the decision meets this project's rows, and the answer is an entry of the log. So it merges
like any other, and no later model or list changes it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby

from naqhara.engine.candidates import Direction
from naqhara.engine.project.store import bearers, decision_log, settings
from naqhara.engine.project.store.resolution import COVER, DOUBT, Content, Subject, uid_of, untabbed
from naqhara.engine.project.store.transactions import Store

_STEP = ["covers", "covers", "", "1970-01-01T00:00:00+00:00"]
"""One step in every project, so that copies which reach the same answer hold the same entry."""
_UNCOVERED = f"""SELECT direction, key, name, uid, spellings FROM decisions d
    WHERE id > ? AND +kind = 'part' AND action = 'decide' AND bearers = ''
    AND NOT EXISTS (SELECT 1 FROM decisions c WHERE c.key = d.key AND c.follows = d.uid)
    AND EXISTS (SELECT 1 FROM parts p WHERE p.key = d.key AND p.direction = d.direction AND rows > 0
        AND p.bearers != '{bearers.UNKNOWN}') ORDER BY direction, key"""


def cover(project: Store, after: int = 0) -> None:
    """Give a scope to each decision past this point of the log that has none, and whose part has rows here."""
    with project.writing() as db:
        found = db.conn.execute(_UNCOVERED, [after]).fetchall()
        changed = {}
        for direction, lines in ((Direction(way), list(same)) for way, same in groupby(found, lambda line: line[0])):
            query = "SELECT bearers, rows FROM parts WHERE key = ? AND direction = ? AND rows > 0 ORDER BY bearers"
            rows = {line[1]: dict(db.conn.execute(query, (line[1], direction))) for line in lines}
            proposals = _first_proposals(project, direction, rows)
            for _, key, name, uid, spellings in lines:
                subject = changed[direction, key] = Subject("part", direction, key, name)
                for content in _covers(rows[key], proposals[key], untabbed(spellings)[0]):
                    content = content._replace(follows=uid)
                    step = decision_log.step_here(db, _STEP)
                    db.conn.execute(decision_log.INSERT, (uid_of(_STEP[0], subject, content), step, *subject, *content))
        decision_log.refresh(project, changed.values())


def _first_proposals(
    project: Store, direction: Direction, readings: Mapping[str, Mapping[str, int]]
) -> defaultdict[str, dict[str, str]]:
    """By key and tag, from the shipped model. A part with one reading needs none."""
    from naqhara.engine.proposals.proposer import Proposer

    held = [(key, tag) for key, tags in readings.items() if len(tags) > 1 for tag in tags]
    asks = [bearers.ask_of(*each) for each in held]
    found = Proposer(direction, settings.style(project)).parts(asks) if asks else []
    proposals: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for (key, tag), candidates in zip(held, found, strict=True):
        proposals[key][tag] = candidates[0].text if candidates else ""
    return proposals


def _covers(rows: Mapping[str, int], proposals: Mapping[str, str], spelling: str) -> Iterator[Content]:
    """It covers the readings for which the model proposes that very spelling, and the others are in doubt.

    If there are none, it covers those that are read like the commonest nationality, which the reviewer was shown.
    """
    groups: defaultdict[str, list[str]] = defaultdict(list)
    countries = Counter[str]()
    for tag, count in rows.items():
        groups[proposals.get(tag, "")].append(tag)
        countries[tag.partition("/")[0]] += count
    shown = max(countries, key=lambda country: (bool(country), countries[country], country))
    commonest = max((tag for tag in rows if tag.startswith(f"{shown}/")), key=rows.__getitem__)
    meant = spelling if spelling in groups else proposals.get(commonest, "")
    for proposal, tags in groups.items():
        yield Content(COVER if proposal == meant else DOUBT, offered=proposal, bearers=bearers.scope_of(tags, rows))
