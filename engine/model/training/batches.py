"""Training examples as tensors, in buckets of like length from which weighted batches are drawn on the device."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.examples import Example, Labels
from naqhara.engine.model.vocabulary import END, LONGEST_SPELLING, PAD, Vocabulary

_WIDTHS = (6, 7, 8, 9, 10, 12, 16, 24, 40, LONGEST_TEXT, LONGEST_SPELLING)
NO_ORIGIN = 255


class Rows(NamedTuple):
    """Examples of one padded width. `heard` and `pinnable` index `Batches.label_sets`, whose first set is empty."""

    letters: Tensor
    tags: Tensor
    spellings: Tensor
    heard: Tensor
    pinnable: Tensor
    pinned: Tensor
    origins: Tensor


class Bucket(NamedTuple):
    """Rows, and the running share of the bucket's weight at each."""

    rows: Rows
    cumulative: Tensor
    weight: float

    def draw(self, batch: int) -> Rows:
        """A weighted sample, of fewer rows where they are long. It never waits for the device."""
        size = max(batch * 12 // max(self.rows.spellings.shape[1], 12), 1)
        chances = torch.rand(size, dtype=self.cumulative.dtype, device=self.cumulative.device)
        chosen = torch.searchsorted(self.cumulative, chances).clamp(max=len(self.cumulative) - 1)
        return Rows(*(column[chosen].long() for column in self.rows))


class Batches:
    """Every example that fits the network, ready to be drawn."""

    def __init__(self, examples: Sequence[Example], vocabulary: Vocabulary, device: torch.device) -> None:
        self._vocabulary, self._device = vocabulary, device
        self._sets: dict[tuple[str, ...], int] = defaultdict(count(1).__next__, {(): 0})
        width_for = [next(width for width in _WIDTHS if width >= length) for length in range(LONGEST_SPELLING + 1)]
        by_width = defaultdict(list)
        for example in examples:
            if 0 < len(example.source) <= LONGEST_TEXT and len(example.target) < LONGEST_SPELLING:
                by_width[width_for[max(len(example.source), len(example.target) + 1)]].append(example)
        self.buckets = [self._bucket(rows, width) for width, rows in sorted(by_width.items())]
        sets = [[sound in labels for sound in vocabulary.sounds] for labels in self._sets]
        self.label_sets = torch.tensor(sets, dtype=torch.float32, device=device)
        """[sets, sounds]: 1 where a set holds a sound."""

    def _bucket(self, examples: list[Example], width: int) -> Bucket:
        sources, targets, weights, tags, heard, pinnable, pinned, origins = zip(*examples, strict=True)
        source_width = min(width, LONGEST_TEXT)
        spellings = self._vocabulary.target.encode(targets, width)
        lengths = np.array([len(target) for target in targets])
        spellings[np.arange(len(examples)), lengths] = np.where(lengths, END, PAD)
        columns = (
            self._vocabulary.source.encode(sources, source_width),
            self._vocabulary.encode_tags(tags),
            spellings,
            self._labels(heard, source_width),
            self._labels(pinnable, source_width),
            np.array(pinned),
            np.frombuffer(b"".join(row.ljust(width, bytes([NO_ORIGIN])) for row in origins), np.uint8).reshape(
                -1, width
            ),
        )
        rows = Rows(*(torch.from_numpy(column.astype(np.int16)).to(self._device) for column in columns))
        cumulative = torch.tensor(weights, dtype=torch.float64).cumsum(0)
        # Apple's GPU has no float64.
        dtype = torch.float32 if self._device.type == "mps" else torch.float64
        return Bucket(rows, (cumulative / cumulative[-1]).to(self._device, dtype), float(cumulative[-1]))

    def _labels(self, rows: Sequence[Labels], width: int) -> np.ndarray:
        lengths = np.array([len(row) for row in rows])
        labels = np.zeros((len(rows), width), np.int16)
        labels[np.arange(width) < lengths[:, None]] = np.fromiter(map(self._sets.__getitem__, chain(*rows)), np.int16)
        return labels
