"""A request for one name part's spellings, and how a full name's are made."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from naqhara.engine.model.queries import Pins
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.countries import FRENCH
from naqhara.engine.text.parts import Kind, SplitName

Convention = Literal["english", "french", "spanish"]

_AS_ARABIC = str.maketrans("یےېھہۃٱپڤگڨٹڈڑںژچ", "يييههةابفغغتدرنجش")


class Ask(NamedTuple):
    """A part's key, with its bearer's ISO country code, any sounds that the reviewer has fixed, and its language."""

    key: str
    country: str = ""
    pins: Pins = ()
    languages: tuple[str, ...] = ()
    """The language to read it in, and the runner-up if that is in doubt. If empty, its letters and country decide."""


def asks_for(people: Iterable[tuple[SplitName, str, str]], language: str = "") -> list[list[Ask]]:
    """The parts of full names, each name with its bearer's country and sex ("m", "f" or nothing).

    Unless a `language` is given, each part's is worked out from those, its letters and the name's other parts.
    Initials, titles and particles have none.
    """
    from naqhara.engine.languages.origin import Bearer, shipped_origins

    people, spoken = list(people), Kind.NAME
    bearers = [Bearer([p.key for p in name.parts if p.kind is spoken], country, sex) for name, country, sex in people]
    found = [[(language,)] * len(each.keys) for each in bearers] if language else shipped_origins().detect(bearers)
    return [
        [Ask(part.key, country, (), next(languages) if part.kind is spoken else ()) for part in name.parts]
        for (name, country, _), languages in zip(people, map(iter, found), strict=True)
    ]


def with_languages(asks: Sequence[Ask]) -> list[Ask]:
    """The requests, with a language for those that have none."""
    from naqhara.engine.languages.origin import Bearer, shipped_origins

    unknown = [Bearer([ask.key], ask.country) for ask in asks if not ask.languages]
    found = iter(shipped_origins().detect(unknown) if unknown else ())
    return [ask if ask.languages else ask._replace(languages=next(found)[0]) for ask in asks]


def convention_for(convention: Convention, country: str) -> Convention:
    """The convention of a bearer's Latin spelling. Under the default, the Maghreb's passports keep their French."""
    return "french" if convention == "english" and country in FRENCH else convention


def letters_of(key: str) -> str:
    """A key as the networks read it: Arabic without vowel signs, and with its own letters for Persian and Urdu ones."""
    return key if key.isascii() else without_marks(key).translate(_AS_ARABIC)
