"""The cause of a spelling in one sentence: the language in which the name was read, or what overruled the model."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from naqhara.engine.candidates import Direction, Source
from naqhara.engine.errors import Message
from naqhara.engine.languages.origin import Bearer, shipped_origins
from naqhara.engine.languages.pronunciation import has_rules, pronounce
from naqhara.engine.languages.table import ENGLISH, LANGUAGES, home_language
from naqhara.engine.model.queries import Explanation
from naqhara.engine.model.sounds import SILENCE, consonants, ipa, spellings
from naqhara.engine.proposals.evidence import Witness
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.proposals.rendering import plain
from naqhara.engine.proposals.request import letters_of, with_languages
from naqhara.engine.text.scripts import Script, script_of


class Contrast(NamedTuple):
    """Letters of a name, the sound that they were heard as, and another that they have in `language`."""

    letters: str
    heard: str
    other: str
    language: str = ""
    at: int = 0


class Account(NamedTuple):
    """An explanation, and the facts from which its cause is told."""

    explanation: Explanation
    ask: Ask
    own: str
    """What the network would write by itself, if that is another spelling."""
    bearers: int
    attested: bool
    listed: bool
    """Whether an editable table has the spelling."""
    contrast: Contrast | None
    overtaken: str = ""
    """The shipped model's first candidate, if retraining put this spelling before it."""

    def cause(self, source: Source | None, name_of: Callable[[str], str] = lambda key: LANGUAGES[key].name) -> Message:
        """The sentence. `source` is where the spelling came from, or None if typed. `name_of` names a language."""
        language, contrast = name_of(self.ask.languages[0]), self.contrast
        if self.overtaken and source not in (None, Source.PROJECT, Source.GLOSSARY):
            return Message("Learned from your corrections; the shipped model would write {}.", self.overtaken)
        if self.own and source and (overruled := self._overruled(source)):
            return overruled
        if self.ask.pins and (not self.own or contrast is None):
            at, sound = self.ask.pins[0]
            return Message("You pinned {} as {}.", self.explanation.letters[at], _said(sound))
        if contrast is None:
            if self.own:
                return Message("Read as {}. The model would write the same sounds as {}.", language, self.own)
            return Message("Read as {}.", language)
        heard = Message("Read as {}: {} is {}.", language, contrast.letters, _said(contrast.heard))
        if _belies(self.ask, contrast):
            heard = Message(
                "Read as {}, but the model hears {} as {}.", language, contrast.letters, _said(contrast.heard)
            )
        if not self.own:
            return Message("{} In {} it is {}.", heard, name_of(contrast.language), _said(contrast.other))
        if contrast.language:
            return Message(
                "{} In this spelling it is {}, as in {}.", heard, _said(contrast.other), name_of(contrast.language)
            )
        return Message("{} In this spelling it is {}.", heard, _said(contrast.other))

    def _overruled(self, source: Source) -> Message | None:
        if source is Source.PROJECT:
            return Message("It was decided so; the model alone would write {}.", self.own)
        if source is Source.GLOSSARY:
            return Message("The glossary spells it so; the model alone would write {}.", self.own)
        if self.bearers > 1:
            return Message("{:,} bearers spell it so; the model alone would write {}.", self.bearers, self.own)
        if self.attested:
            return Message("The lexicon spells it so; the model alone would write {}.", self.own)
        return (
            Message("A table of names spells it so; the model alone would write {}.", self.own) if self.listed else None
        )


def accounts(proposer: Proposer, asks: Sequence[Ask], spelled: Sequence[str]) -> list[Account]:
    """The account of each part's spelling, whether that is a candidate or was typed."""
    asks = with_languages([ask._replace(key=letters_of(ask.key)) for ask in asks])
    explanations = proposer.explain_all(asks, spelled)
    rivals = [ask._replace(pins=(), languages=(_rival(ask),)) for ask in asks]
    otherwise = proposer.speller.explain_all(list(map(proposer.query, rivals)), [e.spelling for e in explanations])
    found = []
    for ask, explanation, own, rival, other, (learned, shipped) in zip(
        asks, explanations, proposer.unaided(asks), rivals, otherwise, proposer.overtaken(asks), strict=True
    ):
        text = explanation.spelling
        tally = proposer.reranker.tallies(ask)[text]
        differs = plain(own, proposer.direction) != text
        if differs:
            contrast = _contrast(explanation.letters, explanation.heard_unaided, explanation.heard, vowels=True)
            contrast = contrast and contrast._replace(language=_language_with(ask, contrast))
        else:
            contrast = (
                _telling(ask, explanation, rival, other.heard) if proposer.direction is Direction.TO_ARABIC else None
            )
        bearers, attested = round(tally[Witness.ARAB] + tally[Witness.OTHER]), any(tally[: Witness.LOCAL])
        listed = any(tally[Witness.LABELLED :]) or text in proposer.reranker.lexicon.everyday.spellings(ask.key)
        found.append(
            Account(explanation, ask, own * differs, bearers, attested, listed, contrast, shipped * (learned == text))
        )
    return found


def _telling(ask: Ask, explanation: Explanation, rival: Ask, otherwise: Sequence[str]) -> Contrast | None:
    """A consonant that the model hears against its language's rules, or else one that the language accounts for."""
    letters, heard, language = explanation.letters, explanation.heard, ask.languages[0]
    # Letters cannot tell where an Arabic name has ح or ص.
    if has_rules(language) and not LANGUAGES[language].arabic_names:
        ruled = [
            own if consonants(own) and consonants(sound) else sound
            for own, sound in zip(pronounce(ask.key, language), heard, strict=True)
        ]
        if contrast := _contrast(letters, heard, ruled):
            return contrast._replace(language=language)
    sounded = [sound if other == SILENCE else other for other, sound in zip(otherwise, heard, strict=True)]
    contrast = _contrast(letters, heard, sounded)
    if contrast is None or _belies(rival, contrast._replace(heard=contrast.other)):
        return None
    return contrast._replace(language=rival.languages[0])


def _rival(ask: Ask) -> str:
    """The language in which a reviewer is likeliest to have expected the part."""
    expected = (home_language(ask.country), *ask.languages[1:], ENGLISH)
    return next((language for language in expected if language and language != ask.languages[0]), ENGLISH)


def _contrast(
    letters: Sequence[str], heard: Sequence[str], others: Sequence[str], vowels: bool = False
) -> Contrast | None:
    """The first consonant, or failing that vowel, whose sound is written otherwise than that in `others`."""
    differing = [
        at
        for at, pair in enumerate(zip(heard, others, strict=True))
        if (
            spellings(pair[0])[0] != spellings(pair[1])[0]
            if consonants(" ".join(pair))
            else vowels and pair[0] != pair[1]
        )
    ]
    if not differing:
        return None
    at = min(differing, key=lambda at: not consonants(f"{heard[at]} {others[at]}"))
    digraph = letters[at + 1 : at + 2] in (["h"], ["z"]) and SILENCE in (heard[at + 1], others[at + 1])
    return Contrast("".join(letters[at : at + 1 + digraph]), heard[at], others[at], at=at)


def _belies(ask: Ask, contrast: Contrast) -> bool:
    """Whether the rules of the part's language give the letters another consonant than the one that was heard."""
    if not has_rules(ask.languages[0]) or script_of(ask.key) is not Script.LATIN:
        return False
    own = pronounce(ask.key, ask.languages[0])[contrast.at]
    return bool(consonants(f"{own} {contrast.heard}")) and spellings(own)[0] != spellings(contrast.heard)[0]


def _language_with(ask: Ask, contrast: Contrast) -> str:
    """The likeliest other language whose rules give the letters the sound that the spelling needs."""
    model = shipped_origins()
    likeliest = model.languages[(-model.probabilities([Bearer([ask.key], ask.country)])[0]).argsort()].tolist()
    others = (key for key in likeliest if key != ask.languages[0] and has_rules(key) and consonants(contrast.other))
    return next((key for key in others if pronounce(ask.key, key)[contrast.at] == contrast.other), "")


def _said(sound: str) -> str | Message:
    return Message("silent") if sound == SILENCE else f"/{ipa(sound)}/"
