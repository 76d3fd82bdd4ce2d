"""The one source of candidates for the window, the command line and the project."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from naqhara.engine.candidates import Candidate, Direction, System
from naqhara.engine.errors import NaqharaError
from naqhara.engine.languages.table import ARABIC, ENGLISH, LANGUAGES, language_key
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.queries import Explanation, Hypothesis, Query, tags_for
from naqhara.engine.model.shipped import model_id, shipped_bytes, shipped_id
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.proposals.adaptation import follow, pinned
from naqhara.engine.proposals.assembly import combine, distinct, plausible
from naqhara.engine.proposals.compounds import is_made_up
from naqhara.engine.proposals.house_letters import HouseLetters
from naqhara.engine.proposals.rendering import capitalized, delivered, plain, render, with_house_article
from naqhara.engine.proposals.request import Ask, asks_for, convention_for, letters_of, with_languages
from naqhara.engine.proposals.rules import by_rule, led_by
from naqhara.engine.text.parts import given_spelling, kind_of, part_of, split_name
from naqhara.engine.text.style import Style

if TYPE_CHECKING:
    from naqhara.engine.model.speller import Speller
    from naqhara.engine.proposals.reranker import Reranker

__all__ = ["BEAM", "MOST_VARIANTS", "Ask", "Proposer"]

BEAM = {Direction.TO_ARABIC: 6, Direction.TO_LATIN: 10}
"""How many spellings the network offers at least. Arabic leaves vowels out, so Latin ones need a wider search."""

MOST_VARIANTS = 100

_CHUNK = 50_000
_WIDER = 4
_SPARE = 3
"""Candidates beyond those asked for, since a style or habit may make two of them one."""
_GENERAL = Style()


class Proposer:
    """Candidates from the lexicon and the network, ranked together.

    `model` is a network retrained from the shipped one. A `system` takes the place of both network and lexicon.
    """

    def __init__(
        self,
        direction: Direction = Direction.TO_ARABIC,
        style: Style = _GENERAL,
        *,
        model: bytes | None = None,
        device: str = "auto",
        system: System | None = None,
        lexicon: Lexicon | None = None,
    ) -> None:
        self.direction = direction
        self.style = style
        self._model = model
        self._device = device
        self._system = system
        self._lexicon = lexicon or shipped_lexicon()
        self._into_arabic = direction is Direction.TO_ARABIC
        self._letters = HouseLetters(style, self._lexicon)
        self._follows_network = model is not None or (style.convention == "spanish" and not self._into_arabic)

    @cached_property
    def model_id(self) -> str:
        """A short name for the network in use."""
        return shipped_id(f"to-{self.direction}") if self._model is None else model_id(self._model)

    @cached_property
    def speller(self) -> "Speller":
        """The network in use. The first access imports torch."""
        return self._retrained if self._base is self._shipped else self._shipped

    @property
    def notice(self) -> str:
        """Why the CPU is used in place of a GPU, if it is. Asking loads no network."""
        return self.speller.notice if "speller" in vars(self) else ""

    @cached_property
    def reranker(self) -> "Reranker":
        """What ranks the network's spellings with the lexicon's."""
        from naqhara.engine.proposals.reranker import Reranker

        return Reranker(self.direction, self._lexicon, self.style.convention)

    def names(
        self,
        names: Sequence[str],
        top: int = 5,
        countries: Sequence[str] | None = None,
        progress: Progress = unwatched,
        language: str = "",
    ) -> list[list[Candidate]]:
        """The best combinations for each full name. One with no part, or with an unreadable one, gets none."""
        people = zip(names, countries or [""] * len(names), strict=True)
        splits = ((split_name(name, self.direction), country, "") for name, country in people)
        rows = asks_for(splits, language and language_key(language))
        asks = list(dict.fromkeys(ask for row in rows for ask in row))
        spelled = dict(zip(asks, self.parts(asks, top, progress), strict=True))
        return [
            delivered(
                led_by(given_spelling(name, self.direction), combine([spelled[ask] for ask in row], top), top),
                self.style,
            )
            for name, row in zip(names, rows, strict=True)
        ]

    def parts(self, asks: Sequence[str | Ask], top: int = 5, progress: Progress = unwatched) -> list[list[Candidate]]:
        """At most `top` distinct candidates for each part, best first."""
        questions = [Ask(ask) if isinstance(ask, str) else ask for ask in asks]
        ruled = [by_rule(ask, kind_of(ask.key, self.direction), self.style) for ask in questions]
        open_asks = [ask for ask, candidates in zip(questions, ruled, strict=True) if candidates is None]
        sounded: list[list[Candidate]] = []

        def advance(done: int, _: int) -> None:
            progress(len(sounded) + done, len(open_asks))

        while chunk := open_asks[len(sounded) : len(sounded) + _CHUNK]:
            sounded += self._sounded(chunk, top, advance)
        answers = iter(sounded)
        found = (next(answers) if candidates is None else candidates for candidates in ruled)
        return [candidates[:top] for candidates in found]

    def spell(self, words: Sequence[str], top: int = 5) -> list[list[Candidate]]:
        """The whole pipeline as a `System`: each word is one part, and Latin comes back in lower case."""
        found = self.parts([part_of(word, self.direction).key for word in words], top)
        if self._into_arabic:
            return found
        return [distinct(c._replace(text=plain(c.text, self.direction)) for c in candidates) for candidates in found]

    def complete(self, ask: str | Ask, prefix: str, top: int = 5) -> list[Candidate]:
        """The likeliest spellings that start with what the reviewer has typed."""
        ask = Ask(ask) if isinstance(ask, str) else ask
        typed = self._as_start(prefix)
        candidates = by_rule(ask, kind_of(ask.key, self.direction), self.style)
        if candidates is None:
            candidates = self._sounded([ask], top, unwatched, typed)[0] if len(typed) <= LONGEST_TEXT else []
        fitting = [c for c in candidates if self._as_start(c.text).startswith(typed)]
        total = sum(candidate.score for candidate in fitting) or 1
        return [candidate._replace(score=candidate.score / total) for candidate in fitting[:top]]

    def respell(self, text: str, top: int = 5) -> list[Candidate]:
        """Candidates for what a reviewer with no Arabic keyboard typed in Latin letters."""
        return self.names([text], top)[0]

    def variants(self, ask: str | Ask) -> list[Candidate]:
        """Every attested or plausible spelling of a part, best first."""
        return plausible(self.parts([ask], MOST_VARIANTS)[0])

    def explain(self, ask: str | Ask, spelling: str) -> Explanation:
        """What the network computes on its way to a spelling, wherever that came from."""
        return self.explain_all([Ask(ask) if isinstance(ask, str) else ask], [spelling])[0]

    def explain_all(self, asks: Sequence[Ask], spellings: Sequence[str]) -> list[Explanation]:
        """`explain` for many at once."""
        from naqhara.engine.proposals.steering import explained

        if not all(targets := [plain(spelling, self.direction) for spelling in spellings]):
            raise NaqharaError("There is no spelling to explain.")
        asks = with_languages(asks)
        arabic = [LANGUAGES[ask.languages[0]].arabic_names for ask in asks]
        return explained(self.speller, list(map(self.query, asks)), targets, arabic)

    def unaided(self, asks: Sequence[Ask]) -> list[str]:
        """The network's own first spelling of each part, without the lexicon."""
        found = self.search(self.speller, list(map(self.query, with_languages(asks))), BEAM[self.direction])
        return [self._shown(row[0].text, ask) if row else "" for ask, row in zip(asks, found, strict=True)]

    def query(self, ask: Ask, style: Style | None = None, prefix: str = "") -> Query:
        """A part as it is put to the network."""
        style, languages = style or self.style, ask.languages or with_languages([ask])[0].languages
        if (convention := convention_for(style.convention, ask.country)) != style.convention:
            style = replace(style, convention=convention)
        return Query(letters_of(ask.key), tags_for(style, ask.country, languages), ask.pins, tuple(prefix))

    @cached_property
    def _shipped(self) -> "Speller":
        return self._load(shipped_bytes(f"to-{self.direction}"))

    @cached_property
    def _retrained(self) -> "Speller":
        return self._shipped if self._model is None else self._load(self._model)

    @cached_property
    def _base(self) -> "Speller":
        """The network that the retrained one was tuned from. What a project taught it lies in their difference."""
        if f"language:{ARABIC}" in self._retrained.vocabulary.tags:
            return self._shipped
        return self._load(shipped_bytes(f"format-1/to-{self.direction}"))

    def _load(self, model: bytes) -> "Speller":
        from naqhara.engine.model.speller import Speller

        return Speller(model, self._device)

    def _as_start(self, text: str) -> str:
        """The start of a spelling as the network writes it."""
        start = plain(text, self.direction)
        if self._into_arabic:
            start = re.sub(r"\bعبدا(?=ل|$)" if self.style.fuse_abd else r"\bعبدا(?=ل)", "عبد ا", start)
        return start + " " * (bool(start) and text[-1] in " -")

    def _sounded(self, asks: Sequence[Ask], top: int, progress: Progress, prefix: str = "") -> list[list[Candidate]]:
        asks = [ask if ask.key.isascii() else ask._replace(key=letters_of(ask.key)) for ask in asks]
        if self._system:
            ranked = self._system.spell([ask.key for ask in asks], top)
        else:
            ranked = self._ranked(with_languages(asks), top, progress, prefix)
        if self._into_arabic and self.style.initial_hamza and not self.style.fuse_abd:
            return ranked
        shown = (
            distinct(Candidate(self._shown(text, ask), score, source) for text, score, source in candidates)
            for ask, candidates in zip(asks, ranked, strict=True)
        )
        return [
            with_house_article(candidates, ask.key, self.style) for ask, candidates in zip(asks, shown, strict=True)
        ]

    def _ranked(self, asks: Sequence[Ask], top: int, progress: Progress, prefix: str) -> list[list[Candidate]]:
        from naqhara.engine.proposals.ranking import given_their_start, shipped_ranker

        width = max(top, BEAM[self.direction])
        # The ranking was fitted to the shipped network in the general style, so it is made there and carried over.
        general_style = Style(convention="english" if self.style.convention == "spanish" else self.style.convention)
        steered = [index for index, ask in enumerate(asks) if self._is_steered(ask)]
        work = len(asks) + len(steered)

        def search(speller: "Speller", queries: list[Query], start: int) -> list[list[Hypothesis]]:
            found = self.search(
                speller, queries, width, lambda n, _: progress((start + n) * len(asks) // work, len(asks))
            )
            return list(map(given_their_start, found)) if prefix else found

        queries = [self.query(ask._replace(pins=()) if ask.pins else ask, general_style, prefix) for ask in asks]
        general = search(self._shipped, queries, 0)
        ranked = self.reranker.rank(shipped_ranker(self.direction), asks, general, max(top, 5) + _SPARE, prefix)
        if self._into_arabic:
            ranked = list(map(self._letters.general, [ask.key for ask in asks], ranked, general))
        own = search(self.speller, [self.query(asks[index], self.style, prefix) for index in steered], len(asks))
        follows = self._follows_network and self._base is self._shipped
        for at, found in zip(steered, own, strict=True):
            if asks[at].pins:
                ranked[at] = pinned(ranked[at], found)
            elif follows or not self._into_arabic:
                ranked[at] = follow(ranked[at], general[at], found)
            elif found:
                ranked[at] = self._letters.restyled(asks[at].key, ranked[at], found)
        if self._base is not self._shipped:
            free = [at for at, ask in enumerate(asks) if not ask.pins]
            queries = [self.query(asks[at], self.style, prefix) for at in free]
            before, after = (self.search(speller, queries, width) for speller in (self._base, self._retrained))
            for at, old, new in zip(free, before, after, strict=True):
                ranked[at] = follow(ranked[at], old, new)
        return ranked

    def search(
        self, speller: "Speller", queries: Sequence[Query], width: int, progress: Progress = unwatched
    ) -> list[list[Hypothesis]]:
        """A network's best spellings. Made-up compounds with الله give way to the name's plain English reading."""
        found = speller.search(queries, width, progress)
        lacking = [at for at, row in enumerate(found) if any(is_made_up(self._lexicon, text) for text, _ in row)]
        plainly = [queries[at]._replace(tags=tags_for(self.style, "", (ENGLISH,))) for at in lacking]
        for at, others in zip(lacking, speller.search(plainly, _WIDER * width), strict=True):
            lost = max(logp for text, logp in found[at] if is_made_up(self._lexicon, text))
            logps = {text: logp + lost for text, logp in others} | dict(found[at])
            kept = (Hypothesis(*each) for each in logps.items() if not is_made_up(self._lexicon, each[0]))
            found[at] = sorted(kept, key=lambda hypothesis: -hypothesis.logp)[:width]
        return found

    def _is_steered(self, ask: Ask) -> bool:
        """Whether a pin, a retrained network or the house style can have a say in a part's spelling."""
        return bool(ask.pins) or self._follows_network or self._letters.concern(ask.key)

    def _shown(self, text: str, ask: Ask) -> str:
        return render(text, self.style) if self._into_arabic else capitalized(text, ask.key, ask.country)
