"""How often the spelling checks query an attested name, and how many planted slips they catch."""

import re
from pathlib import Path

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.lab.corpora.held_out import held_out_people
from naqhara.engine.lab.corpora.readers import read_pairs
from naqhara.engine.lab.options import corpora_option
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.text.arabic.checks import check, fixed
from naqhara.engine.text.arabic.visual_order import list_looks_visual, looks_visual

_SLIPS = {
    "initial hamza left out": ("^[أإآ]", "ا"),
    "ه for a final ة": ("ة$", "ه"),
    "ي for a final ى": ("ى$", "ي"),
    "ى for a final ي": ("ي$", "ى"),
}
_COUNTED = ("missing_part", "extra_part")


@click.command()
@corpora_option
def command(corpora: Path) -> None:
    """Measure the spelling checks on Merhav and Ash's test split and on held-out people."""
    rows = []

    def measure(label: str, outcomes: list[bool]) -> None:
        rows.append({"measure": label, "names": len(outcomes), "share": sum(outcomes) / max(len(outcomes), 1)})

    def miscounted(arabic: str, latin: str) -> bool:
        return any(finding.kind in _COUNTED for finding in check(arabic, latin))

    pairs = [(latin, arabic) for latin, arabic, _ in read_pairs(corpora / "wikidata-2018" / "wd_arabic_20")]
    queried = [{finding.kind for finding in check(arabic, latin)} for latin, arabic in pairs]
    measure("attested parts queried", [bool(kinds) for kinds in queried])
    measure("the same, but for their initial alef", [bool(kinds - {"initial_hamza"}) for kinds in queried])
    for label, (pattern, slip) in _SLIPS.items():
        slipped = [
            (re.sub(pattern, slip, arabic), latin, arabic) for latin, arabic in pairs if re.search(pattern, arabic)
        ]
        measure(f"{label}: queried", [bool(check(wrong, latin)) for wrong, latin, _ in slipped])
        measure(f"{label}: restored by the fix", [fixed(wrong, latin) == right for wrong, latin, right in slipped])
    people = [(person.latin, person.arabic) for person in held_out_people(corpora) if " " in person.arabic]
    measure("whole names called incomplete", [miscounted(arabic, latin) for latin, arabic in people])
    measure("last word left out: queried", [miscounted(arabic.rpartition(" ")[0], latin) for latin, arabic in people])
    measure("whole names taken for visual order", [looks_visual(arabic) for _, arabic in people])
    for size in (3, 10):
        pastes = ["\n".join(arabic for _, arabic in people[at : at + size]) for at in range(0, len(people), size)]
        measure(
            f"lists of {size} taken for visual order",
            [list_looks_visual(paste, shipped_lexicon().written_like) for paste in pastes],
        )
        measure(
            f"reversed lists of {size} recognised",
            [list_looks_visual(paste[::-1], shipped_lexicon().written_like) for paste in pastes],
        )
    print_table(rows)
