"""The key under which romanizations of one name are found together."""

import re

from naqhara.engine.text.keys import search_key

_VOWEL_CLASSES = str.maketrans("eoyq", "auik")
_UNHEARD = re.compile(r"(.)(?=\1)|(?<=[aiu])h+$")
"""The first of a doubled letter, and an h after the last vowel."""


def sound_key(latin: str) -> str:
    """A key that romanizations of one name tend to share: Mansoori and Mansoury, Rachid and Rasheed."""
    key = search_key(latin).replace("ee", "i").replace("ch", "sh").replace("dj", "j")
    return _UNHEARD.sub("", key.translate(_VOWEL_CLASSES))
