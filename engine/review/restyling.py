"""Finding the spellings that were decided in a house style which the project has since given up."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.languages.table import ARABIC
from naqhara.engine.lexicon.articles import has_article, with_article
from naqhara.engine.project import proposal_cache
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import settings
from naqhara.engine.project.types import PartItem
from naqhara.engine.proposals.assembly import combine
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.text.keys import fold
from naqhara.engine.text.style import Style

_G_LETTERS = "[غجڨگق]"
_EXTENDED = {"پ": ("ب", "p"), "ڤ": ("ف", "[vw]"), "چ": ("تش", "[cxs]")}
"""Each extended letter, with its plain form and the Latin letters that it may stand for."""
_G_SOURCES = re.compile(r"gh|d?j|q|gg?[eiy]|(?P<hard>gg?)")
_KINSHIP = ("son_of", "daughter_of", "wife_of")

Spelled = tuple[Sequence[PartItem], str]
"""A part, or a row's parts, with the spelling that was decided."""


class Restyler:
    """Puts a direction's decided spellings into the present style. The model is asked only where one may change."""

    def __init__(self, project: Project, direction: Direction) -> None:
        self._project, self._direction = project, direction
        self._style, self._former = settings.style(project), settings.former_styles(project)
        if direction is Direction.TO_ARABIC:
            self._former += self._styles_offered()

    def restyled(self, spelled: Sequence[Spelled]) -> list[str]:
        """Each spelling as the present style has it, which is mostly as it is."""
        if self._direction is Direction.TO_LATIN:
            texts = self._in_convention(spelled)
            return [self._with_article(parts, text) for (parts, _), text in zip(spelled, texts, strict=True)]
        doubtful = [each for each in spelled if any(self._swaps(*each))]
        proposed = _proposals(self._proposer, [part.ask for parts, _ in doubtful for part in parts])
        return [self._with_kinship(parts, self._with_letters(parts, text, proposed)) for parts, text in spelled]

    @cached_property
    def _proposer(self) -> Proposer:
        return proposal_cache.proposer(self._project, self._direction)

    def _styles_offered(self) -> list[Style]:
        """A project of format 1 kept no earlier styles, and merging brings others. What was offered tells of them."""
        if self._style.hard_g == "غ":
            return [Style(hard_g="ج")] * self._was_offered("ج", "j")
        return [Style(hard_g="غ")] * self._was_offered("غ", "gh")

    def _was_offered(self, letter: str, other_source: str) -> bool:
        query = """SELECT 1 FROM parts WHERE key GLOB '*g[aourl]*' AND NOT instr(key, ?) AND instr(offered, ?)
            AND NOT instr(offered, ?) AND bearers NOT GLOB '*/arabic/*'"""
        with self._project.reading() as db:
            return bool(db.conn.execute(query, (other_source, letter, self._style.hard_g)).fetchone())

    def _swaps(self, parts: Sequence[PartItem], spelling: str) -> Iterator[tuple[str, str, str]]:
        """Each letter of an earlier style that the spelling may have, with today's and a pattern for all its rivals."""
        latin, style = fold(" ".join(part.key for part in parts)), self._style
        for old in {each.hard_g for each in self._former} - {style.hard_g}:
            if "g" in latin and old in spelling:
                yield old, style.hard_g, _G_LETTERS
        if style.extended_letters and not all(each.extended_letters for each in self._former):
            for new, (plain, source) in _EXTENDED.items():
                if plain in spelling and re.search(source, latin):
                    yield plain, new, f"{plain}|{new}"

    def _with_letters(self, parts: Sequence[PartItem], spelling: str, proposed: dict[Ask, list[Candidate]]) -> str:
        """A letter changes where the proposal has the new one in its place, or where it stands for a plainly hard g."""
        for old, new, rivals in list(self._swaps(parts, spelling)):
            pieces = re.split(f"({rivals})", spelling)
            models = (re.findall(rivals, text) for text in _combined(parts, proposed))
            model = next((found for found in models if len(found) == len(pieces) // 2), [])
            places = {at for at, letter in enumerate(model) if letter == new}
            if rivals == _G_LETTERS and len(hard := _hard_gs(parts)) == len(pieces) // 2:
                places.update(at for at, is_hard in enumerate(hard) if is_hard)
            for at in places:
                pieces[2 * at + 1] = new if pieces[2 * at + 1] == old else pieces[2 * at + 1]
            spelling = "".join(pieces)
        return spelling

    def _with_kinship(self, parts: Sequence[PartItem], spelling: str) -> str:
        for field in _KINSHIP:
            if any(part.key == f"{field[0]}/o" for part in parts):
                for old in {getattr(each, field) for each in self._former}:
                    spelling = f" {spelling} ".replace(f" {old} ", f" {getattr(self._style, field)} ", 1).strip()
        return spelling

    def _with_article(self, parts: Sequence[PartItem], text: str) -> str:
        if len(parts) == 1 and has_article(parts[0].key, [(text, 1.0), *(each[:2] for each in parts[0].candidates)]):
            return with_article(text, parts[0].key, self._style.article)
        return text

    def _in_convention(self, spelled: Sequence[Spelled]) -> list[str]:
        """A Latin spelling changes if it is just what an earlier convention proposes, and the present one does not."""
        texts = [text for _, text in spelled]
        asks = [part.ask for parts, _ in spelled for part in parts]
        conventions = {each.convention for each in self._former} - {self._style.convention}
        today = _proposals(self._proposer, asks) if conventions else {}
        for convention in conventions:
            then = _proposals(Proposer(self._direction, Style(convention=convention)), asks)
            for at, (parts, text) in enumerate(spelled):
                if _combined(parts, then)[:1] == [text]:
                    texts[at] = next(iter(_combined(parts, today)), text)
        return texts


def _proposals(proposer: Proposer, asks: Sequence[Ask]) -> dict[Ask, list[Candidate]]:
    asks = list(dict.fromkeys(asks))
    return dict(zip(asks, proposer.parts(asks), strict=True))


def _combined(parts: Sequence[PartItem], proposed: dict[Ask, list[Candidate]]) -> list[str]:
    return [each.text for each in combine([proposed[part.ask] for part in parts])]


def _hard_gs(parts: Sequence[PartItem]) -> list[bool]:
    """For each Latin letter that becomes one of `_G_LETTERS`, whether it is a hard g. An Arab's g is their own ج."""
    keys = [(fold(part.key), ARABIC not in part.ask.languages) for part in parts]
    return [foreign and bool(found["hard"]) for key, foreign in keys for found in _G_SOURCES.finditer(key)]
