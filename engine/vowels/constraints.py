"""Orthographic constraints: the vowel marks that a word's letters rule out."""

from collections.abc import Sequence

from naqhara.engine.vowels.marks import CLASSES, NONE, classes_allowed_by, has_article, with_article


def possible_classes(bare: str, written: Sequence[str] = ()) -> tuple[str, ...]:
    """For each letter, the classes that it can take in a name read in pause. Marks already written overrule."""
    possible = []
    for index in range(len(bare)):
        allowed = _by_spelling(bare, index)
        if written and written[index]:
            given = classes_allowed_by(written[index])
            if index == len(bare) - 1:  # A vowel here is a case ending, and no part of the reading.
                given = NONE.upper() if given.isupper() else NONE
            elif index == 2 and bare.startswith("ال"):  # The article's shadda is often left out.
                given += given.upper()
            allowed = "".join(kind for kind in allowed if kind in given) or given[0]
        possible.append(allowed)
    return tuple(possible)


def is_sound(bare: str, classes: str, possible: Sequence[str]) -> bool:
    """Whether every class is possible, and any article is complete: no vowel on its lam, and shadda on a sun letter."""
    if has_article(bare, classes) and classes[1:] != with_article(bare[2:], classes[2].lower() + classes[3:])[1][1:]:
        return False
    return all(kind in allowed for kind, allowed in zip(classes, possible, strict=True))


def _by_spelling(bare: str, index: int) -> str:
    letter, following = bare[index], bare[index + 1 : index + 2]
    if not following:
        return NONE if letter in "اآةءأإؤئ" or index == 0 else "oO"
    if letter == "آ" or (letter == "ا" and index):
        return NONE
    if letter == "إ":
        return "i"
    allowed = CLASSES
    if following in "ةا" and bare != "بالله":  # Its alef is silent.
        allowed = "aA"
    elif following == "ى":
        allowed = "aAiI" if index == len(bare) - 2 else CLASSES
    elif following == "ي" and index == len(bare) - 2:
        allowed = "oaAiI"
    if index == 0 and letter in "أا":
        allowed = "oaiu" if has_article(bare, NONE) else "aiu"
    if index == 0 or letter in "ءأؤئ":
        return "".join(filter(str.islower, allowed))
    return allowed
