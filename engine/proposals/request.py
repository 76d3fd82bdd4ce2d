"""A question about one name part, and how it is put to a network."""

from typing import NamedTuple

from naqhara.engine.model.queries import Pins
from naqhara.engine.text.cleaning import without_marks

_AS_ARABIC = str.maketrans("یےېھہۃٱپڤگڨٹڈڑںژچ", "يييههةابفغغتدرنجش")


class Ask(NamedTuple):
    """A part's key, with its bearer's ISO country code and any sounds that the reviewer has fixed."""

    key: str
    country: str = ""
    pins: Pins = ()


def letters_of(key: str) -> str:
    """A key as the networks read it: Arabic without vowel signs, and with its own letters for Persian and Urdu ones."""
    return key if key.isascii() else without_marks(key).translate(_AS_ARABIC)
