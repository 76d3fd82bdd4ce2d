"""Escaping users' text for XML."""

import re
from html import escape

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escaped(text: object) -> str:
    """Text for an element or an attribute. The characters that XML cannot hold become spaces."""
    return escape(_FORBIDDEN.sub(" ", str(text)))
