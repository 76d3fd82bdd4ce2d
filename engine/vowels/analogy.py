"""The analogy model, which scores a word's vowels by those of words that share its stem, root or shape.

It is a log-linear model of each letter's class given the word and the classes before it. A network seldom notices that
سفياني is سفيان with a suffix, and this model is little else, so the two err on different names.
"""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.resources import DATA
from naqhara.engine.vowels.features import BY_ORIGIN, BY_SOURCE, SEEN, hashed_features
from naqhara.engine.vowels.marks import CLASSES, NAME_TAGS, NONE, has_article

Floats = NDArray[np.float32]
Rows = NDArray[np.int32]
Answers = NDArray[np.intp]
Keys = NDArray[np.uint32]

_BITS = 20
_STEP = 1 / 16
"""Weights are stored as whole numbers of this."""
_EPOCHS, _BATCH, _RATE, _DAMPING, _DROPOUT = 6, 512, 0.05, 0.5, 0.4
_WORD_EPOCHS = 120
_SCORED_AT_ONCE = 2000
_ORIGIN, _ARTICLE, _LETTER = range(3)
_INDICES = bytes.maketrans(CLASSES.encode(), bytes(range(len(CLASSES))))


class Attestation(NamedTuple):
    """A word's classes, how much they count, the tags of their source, and whether the word is of Arabic origin."""

    bare: str
    classes: str
    weight: float
    tags: tuple[str, ...]
    arabic: bool


class Analogy:
    """A weight for each class under each hashed feature. It holds no word."""

    def __init__(self, weights: NDArray[np.int8]) -> None:
        self._weights = weights

    @classmethod
    def learn(cls, examples: Sequence[Attestation], curated: Sequence[Attestation]) -> Self:
        """Learn to generalise from all the examples, and then to be sure of the curated words."""
        weights = np.zeros((2 << _BITS, len(CLASSES)), np.float32)
        _fit_shared(weights, *_weighted_questions(examples))
        _fit_words(weights, *_weighted_questions(curated))
        return cls((weights / _STEP).round().clip(-127, 127).astype(np.int8))

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        """What `to_bytes` wrote."""
        return cls(np.load(BytesIO(blob))["weights"])

    def to_bytes(self) -> bytes:
        """The content of `data/vowels/analogy.npz`."""
        np.savez_compressed(blob := BytesIO(), weights=self._weights)
        return blob.getvalue()

    def score(self, readings: Sequence[tuple[str, str]]) -> Floats:
        """[reading, origin]: the log-probability that a word has these classes and is foreign, or Arabic."""
        scores = np.zeros((len(readings), 2), np.float32)
        for start in range(0, len(readings), _SCORED_AT_ONCE):
            asked = _Questions(readings[start : start + _SCORED_AT_ONCE])
            # Readings that start alike ask the same questions.
            _, distinct, alike = np.unique(asked.identities, return_index=True, return_inverse=True)
            shared, particular = asked.keys(distinct)
            source = np.full(len(distinct), _source(NAME_TAGS), np.uint32)
            logits = self._sum(_rows(shared, own=True))
            for arabic in (0, 1):
                origins = asked.origins(np.full(len(asked.starts), arabic, np.uint32))[distinct]
                logps = _log_softmax(logits + self._sum(_rows(_conditioned(particular, origins, source))))
                answers = np.where(asked.kinds == _ORIGIN, arabic, asked.answers)
                scores[start : start + _SCORED_AT_ONCE, arabic] = np.add.reduceat(logps[alike, answers], asked.starts)
        return scores

    def _sum(self, rows: Rows) -> Floats:
        total: Floats = self._weights.take(rows.T, axis=0).sum(axis=0, dtype=np.int16) * np.float32(_STEP)
        return total


@cache
def shipped_analogy() -> Analogy:
    """The weights that `naqhara-cli learn analogy` wrote."""
    return Analogy.from_bytes((DATA / "vowels/analogy.npz").read_bytes())


def _fit_shared(weights: Floats, rows: Rows, answers: Answers, worth: Floats) -> None:
    """Adagrad, leaving features out at random so that none relies on the whole word."""
    chance, squares = np.random.default_rng(0), np.full(len(weights), _DAMPING, np.float32)
    for _ in range(_EPOCHS):
        for batch in np.array_split(chance.permutation(len(rows)), -(-len(rows) // _BATCH)):
            active = rows[batch, :-1]
            kept = (chance.random(active.shape, np.float32) >= _DROPOUT) / np.float32(1 - _DROPOUT)
            errors = _errors(np.matmul(kept[:, None], weights.take(active, axis=0))[:, 0], answers[batch])
            errors *= worth[batch, None] ** 0.5
            # Most letters are soon read rightly, and have nothing more to teach.
            wrong = np.abs(errors).max(axis=1) > 0.01
            active, kept, errors = active[wrong], kept[wrong], errors[wrong]
            np.add.at(squares, active.ravel(), (kept**2 * (errors**2).sum(axis=1, keepdims=True)).ravel())
            _subtract(weights, active, (_RATE * kept / np.sqrt(squares[active]))[:, :, None] * errors[:, None])


def _fit_words(weights: Floats, rows: Rows, answers: Answers, worth: Floats) -> None:
    """Gradient descent on the last feature alone, which is the whole word and has rows that no other shares."""
    shared, own = weights.take(rows[:, :-1], axis=0).sum(axis=1), rows[:, -1]
    share = (worth / np.bincount(own, worth)[own]).astype(np.float32)[:, None]
    for _ in range(_WORD_EPOCHS):
        _subtract(weights, own, share * _errors(shared + weights[own], answers))


def _errors(logits: Floats, answers: Answers) -> Floats:
    errors = np.exp(_log_softmax(logits))
    errors[np.arange(len(errors)), answers] -= 1
    return errors


def _subtract(weights: Floats, rows: Rows, steps: Floats) -> None:
    cells = rows[..., None] * len(CLASSES) + np.arange(len(CLASSES))
    np.subtract.at(weights.reshape(-1), cells.ravel(), steps.ravel())


def _weighted_questions(examples: Sequence[Attestation]) -> tuple[Rows, Answers, Floats]:
    """The rows of weights that each question consults, its answer, and how much it counts."""
    asked = _Questions([example[:2] for example in examples])
    arabic = np.array([example.arabic for example in examples], np.uint32)
    sources = np.array([_source(example.tags) for example in examples], np.uint32)
    shared, particular = asked.keys(np.arange(len(asked.answers)))
    conditioned = _conditioned(particular, asked.origins(arabic), sources[asked.readings])
    worth = np.array([example.weight for example in examples], np.float32)[asked.readings]
    answers = np.where(asked.kinds == _ORIGIN, arabic[asked.readings], asked.answers)
    return np.hstack([_rows(conditioned), _rows(shared, own=True)]), answers, worth


class _Questions:
    """What readings ask: whether an initial ال is the article, whether the stem is Arabic, and each letter's class."""

    def __init__(self, readings: Sequence[tuple[str, str]]) -> None:
        places: dict[str, int] = {}
        features: list[Keys] = []
        size = 0
        # For each question: its features' place, its kind and its answer.
        at: list[int] = []
        kinds, answers, starts = bytearray(), bytearray(), []
        for word, classes in readings:
            article = has_article(word, classes)
            stem = word[2:] if article else word
            for each in (word, stem):
                if each not in places:
                    features.append(hashed_features(each))
                    places[each], size = size, size + len(each) + 1
            starts.append(len(at))
            if has_article(word, NONE):
                at.append(places[word])
                kinds.append(_ARTICLE)
                answers.append(article)
            at += range(places[stem], places[stem] + len(stem) + 1)
            kinds += bytes([_ORIGIN, *[_LETTER] * len(stem)])
            answers += (NONE + (classes[2].lower() + classes[3:] if article else classes)).encode().translate(_INDICES)
        self._features, self._at = np.concatenate(features), np.array(at)
        self.kinds, self.answers = np.frombuffer(kinds, np.uint8), np.frombuffer(answers, np.uint8).astype(np.intp)
        self.starts = np.array(starts)
        """Each reading's first question."""
        self.readings = np.repeat(np.arange(len(starts)), np.diff([*starts, len(at)]))
        """Each question's reading."""
        self._seen = self._histories()
        self.identities = (self._at.astype(np.uint64) << np.uint64(32)) | self._seen[:, 2]

    def _histories(self) -> Keys:
        """[question, 3]: what a feature may see of the reading so far: none of it, the last class, or all."""
        seen = np.repeat(self.kinds[:, None], 3, axis=1).astype(np.uint32)
        letter = np.append(self.kinds == _LETTER, False)
        later = np.flatnonzero(self.kinds == _ORIGIN) + 2
        while len(later := later[letter[later]]):
            seen[later, 1] = self.answers[later - 1] + _LETTER + 1
            seen[later, 2] = _mixed(seen[later - 1, 2] * np.uint32(31) + seen[later, 1])
            later += 1
        return seen

    def keys(self, chosen: Answers) -> tuple[Keys, Keys]:
        """Some questions' features with what they see, and those of them that are counted again."""
        keys = _mixed(self._features[self._at[chosen]]) ^ self._seen[chosen][:, SEEN]
        return keys, _mixed(keys[:, :BY_ORIGIN])

    def origins(self, arabic: Keys) -> Keys:
        """For each question, its reading's origin if it is about a letter."""
        return np.where(self.kinds == _LETTER, arabic[self.readings] + 2, 1).astype(np.uint32)


def _source(tags: tuple[str, ...]) -> int:
    return crc32("".join(tags).encode())


def _conditioned(keys: Keys, origins: Keys, sources: Keys) -> Keys:
    return np.hstack([keys ^ origins[:, None], keys[:, :BY_SOURCE] ^ (sources ^ origins)[:, None]])


def _rows(keys: Keys, own: bool = False) -> Rows:
    """The rows of weights. With `own`, the last feature gets a second one, in the half that only whole words use."""
    rows = (_mixed(_mixed(keys)) >> (32 - _BITS)).astype(np.int32)
    return np.hstack([rows, rows[:, -1:] + (1 << _BITS)]) if own else rows


def _mixed(keys: Keys) -> Keys:
    return (keys ^ (keys >> 15)) * np.uint32(0x9E3779B1)


def _log_softmax(logits: Floats) -> Floats:
    shifted: Floats = logits - logits.max(axis=1, keepdims=True)
    shifted -= np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    return shifted
