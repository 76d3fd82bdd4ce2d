"""The analogy model, which scores a word's vowels by those of words that share its stem, root or shape.

It is a log-linear model of each letter's class given the word and the classes before it. A network seldom notices that
سفياني is سفيان with a suffix, and this model is little else, so the two err on different names.
"""

from collections.abc import Iterable, Sequence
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

_BITS = 19
_STEP = 1 / 32
"""Weights are stored as whole numbers of this."""
_EPOCHS, _BATCH, _RATE, _DAMPING, _DROPOUT = 4, 512, 0.05, 0.5, 0.2
_WORD_EPOCHS = 120
_SCORED_AT_ONCE = 1000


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

    def score(self, readings: Sequence[tuple[str, str]]) -> list[float]:
        """The logarithm of the probability of each word's classes, whatever its origin."""
        scores: list[float] = []
        for start in range(0, len(readings), _SCORED_AT_ONCE):
            batch = readings[start : start + _SCORED_AT_ONCE]
            rows, answers, counts = _questions(
                Attestation(*reading, 1, NAME_TAGS, arabic) for reading in batch for arabic in (False, True)
            )
            logits = np.einsum("qfc->qc", self._weights.take(rows, axis=0).astype(np.float32)) * np.float32(_STEP)
            logps = _log_softmax(logits)[np.arange(len(rows)), answers]
            by_origin = np.add.reduceat(logps, np.cumsum([0, *counts[:-1]]))
            scores += np.logaddexp(by_origin[::2], by_origin[1::2]).tolist()
        return scores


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
    rows, answers, counts = _questions(examples)
    return rows, answers, np.repeat(np.array([example.weight for example in examples], np.float32), counts)


def _questions(readings: Iterable[Attestation]) -> tuple[Rows, Answers, list[int]]:
    """The rows of weights that each question consults, its answer, and how many questions each reading has.

    They ask whether an initial ال is the article, whether the stem is Arabic, and the class of each of its letters.
    """
    starts: dict[str, int] = {}
    features: list[NDArray[np.uint32]] = []

    def start_of(word: str) -> int:
        if word not in starts:
            starts[word] = next(reversed(starts.values())) + len(features[-1]) if features else 0
            features.append(hashed_features(word))
        return starts[word]

    # For each question: its features' place, the history that they may see, the origin, the source and the answer.
    asked: list[tuple[int, int, int, int, int, int, int]] = []
    counts = []
    for bare, classes, _, tags, arabic in readings:
        before, source = len(asked), crc32("".join(tags).encode())
        if has_article(bare, NONE):
            asked.append((start_of(bare), 2, 2, 2, 1, source, article := has_article(bare, classes)))
            if article:
                bare, classes = bare[2:], classes[2].lower() + classes[3:]
        start = start_of(bare)
        asked.append((start, 0, 0, 0, 1, source, arabic))
        for at, kind in enumerate(classes):
            last, so_far = (ord(classes[at - 1]), crc32(classes[:at].encode())) if at else (1, 1)
            asked.append((start + 1 + at, 0, last, so_far, 2 + arabic, source ^ arabic, CLASSES.index(kind)))
        counts.append(len(asked) - before)
    table = np.array(asked, np.uint32)
    keys = _mixed(np.concatenate(features)[table[:, 0]]) ^ table[:, 1 + SEEN]
    by_origin, by_source = _mixed(keys[:, :BY_ORIGIN]) ^ table[:, 4:5], _mixed(keys[:, :BY_SOURCE]) ^ table[:, 5:6]
    rows = (_mixed(_mixed(np.hstack([keys, by_origin, by_source, keys[:, -1:]]))) >> (32 - _BITS)).astype(np.int32)
    rows[:, -1] += 1 << _BITS
    return rows, table[:, 6].astype(np.intp), counts


def _mixed(keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
    return (keys ^ (keys >> 15)) * np.uint32(0x9E3779B1)


def _log_softmax(logits: Floats) -> Floats:
    shifted: Floats = logits - logits.max(axis=1, keepdims=True)
    shifted -= np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    return shifted
