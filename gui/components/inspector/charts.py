"""The heatmaps' data: an explanation as three tables of labelled values, with no size or colour yet."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from naqhara.engine.model.queries import Explanation
from naqhara.engine.model.sounds import ipa, usual_letters
from naqhara.engine.text.letters import contextual_forms
from naqhara.engine.text.scripts import Script, script_of

END = "∎"
_SILENT = "–"
_SPACE = "␣"
_CHOICES = 3


class ChartKind(StrEnum):
    MEMORY = "memory"
    ALIGNMENT = "alignment"
    DOUBT = "doubt"


class HeatmapCell(NamedTuple):
    """A heatmap cell, or with no value an axis label, for a name's `letter`, a spelling's `step`, or both."""

    kind: ChartKind
    text: str
    value: float | None = None
    letter: int | None = None
    step: int | None = None
    sound: str = ""
    """The symbol of a cell of the memory."""
    written: str = ""
    """The Arabic that the sound usually becomes."""


@dataclass(frozen=True)
class Chart:
    """One heatmap, as columns of cells that each start with their label."""

    kind: ChartKind
    columns: list[list[HeatmapCell]]
    right_to_left: bool
    side: tuple[HeatmapCell, ...] = ()
    """The rows' labels, where all columns share their rows."""


def layer_weights(memory: list[list[dict[str, float]]], layer: int | None) -> list[dict[str, float]]:
    """Each letter's sound weights in one memory layer, or for None their mean over the layers."""
    layers = memory if layer is None else [memory[layer]]
    return [{s: sum(each[s] for each in rows) / len(rows) for s in rows[0]} for rows in zip(*layers, strict=True)]


def build(
    explanation: Explanation, heard: list[dict[str, float]], most_sounds: int | None, arpabet: bool
) -> list[Chart]:
    """The three charts: the sounds `heard`, with each letter's strongest first; alignment; and doubt."""
    name, spelling = "".join(explanation.letters), explanation.spelling
    from_arabic = script_of(name) is Script.ARABIC
    letters, steps = _glyphs(name), _glyphs(spelling)
    memory = [
        [
            HeatmapCell(ChartKind.MEMORY, letters[at], letter=at),
            *(
                HeatmapCell(
                    ChartKind.MEMORY,
                    s if arpabet else ipa(s) or _SILENT,
                    weights[s],
                    at,
                    sound=s,
                    written=usual_letters(s),
                )
                for s in sorted(weights, key=lambda s: -weights[s])[:most_sounds]
            ),
        ]
        for at, weights in enumerate(heard)
    ]
    doubt = [
        [HeatmapCell(ChartKind.DOUBT, glyph, step=step), *_choices(explanation, step)]
        for step, glyph in enumerate([*steps, END])
    ]
    return [
        Chart(ChartKind.MEMORY, memory, from_arabic),
        _alignment(explanation, letters, steps, from_arabic),
        Chart(ChartKind.DOUBT, doubt, not from_arabic),
    ]


def _alignment(explanation: Explanation, letters: list[str], steps: list[str], from_arabic: bool) -> Chart:
    """The alignment chart. The Arabic runs across, whichever side of the pair it is."""
    read = [HeatmapCell(ChartKind.ALIGNMENT, glyph, letter=at) for at, glyph in enumerate(letters)]
    written = [HeatmapCell(ChartKind.ALIGNMENT, glyph, step=at) for at, glyph in enumerate(steps)]
    by_step = [
        [HeatmapCell(ChartKind.ALIGNMENT, "", value, letter, step) for letter, value in enumerate(row)]
        for step, row in enumerate(explanation.alignment)
    ]
    across, down, values = (read, written, zip(*by_step, strict=True)) if from_arabic else (written, read, by_step)
    return Chart(
        ChartKind.ALIGNMENT, [[top, *cells] for top, cells in zip(across, values, strict=True)], True, tuple(down)
    )


def _choices(explanation: Explanation, step: int) -> list[HeatmapCell]:
    """The letter that the spelling has, and then the likeliest others."""
    own = explanation.spelling[step : step + 1]
    others = [choice for choice in explanation.choices[step] if choice[0] != own]
    chances = [(own, explanation.probabilities[step]), *others][:_CHOICES]
    return [HeatmapCell(ChartKind.DOUBT, visible(letter), chance, step=step) for letter, chance in chances]


def visible(letter: str) -> str:
    """A letter, or a sign for a space or for the spelling's end."""
    return {"": END, " ": _SPACE}.get(letter, letter)


def _glyphs(text: str) -> list[str]:
    return [visible(glyph) for glyph in contextual_forms(text)]
