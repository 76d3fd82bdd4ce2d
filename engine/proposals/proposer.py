"""The one source of candidates for the window, the command line and the project."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from math import exp
from typing import TYPE_CHECKING

from naqhara.engine.candidates import Candidate, Direction, System
from naqhara.engine.errors import NaqharaError
from naqhara.engine.languages.table import ENGLISH, LANGUAGES, language_key
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.queries import Explanation, Hypothesis, Query, tags_for
from naqhara.engine.model.shipped import model_id, shipped_bytes, shipped_id
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.proposals.adaptation import follow, given_their_start, pinned
from naqhara.engine.proposals.assembly import combine, distinct, plausible
from naqhara.engine.proposals.compounds import is_made_up
from naqhara.engine.proposals.house_letters import HouseLetters
from naqhara.engine.proposals.rendering import (
    as_learned,
    capitalized,
    delivered,
    learnable,
    plain,
    render,
    with_house_article,
)
from naqhara.engine.proposals.request import Ask, asks_for, convention_for, letters_of, with_languages
from naqhara.engine.proposals.rules import by_rule, led_by
from naqhara.engine.proposals.usage import Usage, is_usage, joined, population_of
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

    `model` is a project's retrained model. A `system` takes the place of both network and lexicon.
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
        self._follows_network = style.convention == "spanish" and not self._into_arabic

    @cached_property
    def model_id(self) -> str:
        """A short name for the model in use."""
        return shipped_id(f"to-{self.direction}") if self._model is None else model_id(self._model)

    @cached_property
    def speller(self) -> "Speller":
        """The shipped network. The first access imports torch."""
        return self._load(shipped_bytes(f"to-{self.direction}"))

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
        return list(map(self._plain, found))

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
        text = letters_of(ask.key) if self._into_arabic else self._lexicon.in_full(letters_of(ask.key))
        return Query(text, tags_for(style, ask.country, languages), ask.pins, tuple(prefix))

    def offered(self, asks: Sequence[Ask]) -> list[list[Candidate]]:
        """The candidates from which a usage starts, as it learns them. The requests have languages."""
        return list(map(self.learnable, self._in_style(asks, self._ranked(asks, 5, unwatched, ""))))

    def learnable(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """Candidates in the form that retraining learns."""
        return distinct(each._replace(text=learnable(each.text, self.direction)) for each in candidates)

    def tuned_candidates(self, speller: "Speller", asks: Sequence[Ask], prefix: str = "") -> list[list[Candidate]]:
        """A fine-tuned network's spellings, in the same form."""
        found = (given_their_start(row) if prefix else row for row in self.guesses(speller, asks, prefix))
        ranked = [[Candidate(text, exp(logp)) for text, logp in row] for row in found]
        return list(map(self.learnable, self._in_style(asks, ranked)))

    def overtaken(self, asks: Sequence[Ask]) -> list[tuple[str, str]]:
        """Each part's first candidate with the project's model and without it, if the two differ."""
        if self._model is None:
            return [("", "")] * len(asks)
        rows = zip(map(self._plain, self.parts(asks, 1)), map(self._plain, self.offered(asks)), strict=True)
        return [
            (new[0].text, self._shown(old[0].text, ask)) if new and old and new[0].text != old[0].text else ("", "")
            for ask, (new, old) in zip(asks, rows, strict=True)
        ]

    def guesses(self, speller: "Speller", asks: Sequence[Ask], prefix: str = "") -> list[list[Hypothesis]]:
        """Another network's spellings, in the house style."""
        return self.search(speller, [self.query(ask, prefix=prefix) for ask in asks], BEAM[self.direction])

    @cached_property
    def _usage(self) -> Usage | None:
        return Usage.from_bytes(self._model) if self._model is not None and is_usage(self._model) else None

    @cached_property
    def _tuned(self) -> "Speller":
        return self._load(self._usage.network if self._usage else self._model or b"")

    @cached_property
    def _untuned(self) -> "Speller":
        """What a network of project format 1 was tuned from. What the project taught lies in their difference."""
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
            return self._in_style(asks, self._system.spell([ask.key for ask in asks], top))
        asks = with_languages(asks)
        ranked = self._ranked(asks, top, progress, prefix)
        free = [at for at, ask in enumerate(asks) if not ask.pins] if self._model is not None else []
        if free and self._usage is None:
            before, after = (
                self.guesses(each, [asks[at] for at in free], prefix) for each in (self._untuned, self._tuned)
            )
            for at, *found in zip(free, before, after, strict=True):
                ranked[at] = follow(ranked[at], *found)
        shown = self._in_style(asks, ranked)
        if usage := self._usage:
            self._apply(usage, {at: asks[at] for at in free if usage.scopes(asks[at])}, shown, prefix)
        return shown

    def _apply(self, usage: Usage, asks: dict[int, Ask], shown: list[list[Candidate]], prefix: str) -> None:
        """Make the candidates at these places as the office would have them."""
        offered = {at: self.learnable(shown[at]) for at in asks}
        if tuned := {at: ask for at, ask in asks.items() if population_of(ask, self.direction) in usage.tuned}:
            found = self.tuned_candidates(self._tuned, list(tuned.values()), prefix)
            offered |= {at: joined(offered[at], own) for at, own in zip(tuned, found, strict=True)}
        for at, ask in asks.items():
            written = (
                each._replace(
                    text=render(each.text, self.style)
                    if self._into_arabic
                    else as_learned(each.text, ask.key, ask.country)
                )
                for each in usage.applied(ask, offered[at])
                if not is_made_up(self._lexicon, each.text)
            )
            shown[at] = with_house_article(distinct(written), ask.key, self.style)

    def _plain(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        return distinct(each._replace(text=plain(each.text, self.direction)) for each in candidates)

    def _in_style(self, asks: Sequence[Ask], ranked: list[list[Candidate]]) -> list[list[Candidate]]:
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
        from naqhara.engine.proposals.ranking import shipped_ranker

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
        general = search(self.speller, queries, 0)
        ranked = self.reranker.rank(shipped_ranker(self.direction), asks, general, max(top, 5) + _SPARE, prefix)
        if self._into_arabic:
            ranked = list(map(self._letters.general, [ask.key for ask in asks], ranked, general))
        own = search(self.speller, [self.query(asks[index], self.style, prefix) for index in steered], len(asks))
        for at, found in zip(steered, own, strict=True):
            if asks[at].pins:
                ranked[at] = pinned(ranked[at], found)
            elif not self._into_arabic:
                ranked[at] = follow(ranked[at], general[at], found)
            elif found:
                ranked[at] = self._letters.restyled(asks[at].key, ranked[at], found)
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
        """Whether a pin or the house style can have a say in a part's spelling."""
        return bool(ask.pins) or self._follows_network or self._letters.concern(ask.key)

    def _shown(self, text: str, ask: Ask) -> str:
        return render(text, self.style) if self._into_arabic else capitalized(text, ask.key, ask.country)
