"""Multi-head attention, and what a decoder carries from one step to the next.

Shapes: B names, S source letters, Q queries (a spelling's letters, or a beam's slots), H heads, D the width.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import torch
from torch import Tensor, nn


def split_heads(vectors: Tensor, heads: int, parts: int) -> tuple[Tensor, ...]:
    """[B, Q, parts × D] → `parts` tensors of [B, H, Q, D / H].

    They are float32 on a CPU, where products and copies as small as attention's are slower in bfloat16.
    """
    names, length, _ = vectors.shape
    split = vectors.view(names, length, parts, heads, -1).permute(2, 0, 3, 1, 4)
    return split.new_empty(split.shape, dtype=torch.float32 if split.is_cpu else None).copy_(split).unbind()


def attend(
    queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None, dtype: torch.dtype
) -> tuple[Tensor, Tensor]:
    """→ the mixed values [B, Q, D] in `dtype`, and the weights [B, H, Q, keys].

    On a CPU, plain products are two to three times faster than torch's fused kernel for sequences as short as names.
    """
    with torch.autocast(queries.device.type, enabled=False):
        scores = (queries * queries.shape[-1] ** -0.5) @ keys.transpose(-1, -2)
        weights = (scores if bias is None else scores + bias.to(scores.dtype)).softmax(-1)
        mixed = (weights @ values).transpose(1, 2)
    return mixed.new_empty(mixed.shape, dtype=dtype).copy_(mixed).flatten(2), weights


class SourceAttention(nn.Module):
    """A decoder layer's view of the encoded letters."""

    def __init__(self, source_width: int, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.source = nn.Sequential(nn.LayerNorm(source_width), nn.Linear(source_width, 2 * width, bias=False))
        self.query = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, width, bias=False))
        self.out = nn.Linear(width, width, bias=False)

    def read(self, encoded: Tensor) -> tuple[Tensor, ...]:
        """The keys and values, which are computed once for a name."""
        return split_heads(self.source(encoded), self.heads, 2)

    def forward(self, hidden: Tensor, source: tuple[Tensor, ...], padding: Tensor | None) -> tuple[Tensor, Tensor]:
        """hidden [B, Q, D] → what to add to it, and the weights [B, H, Q, S]."""
        asking = self.query(hidden)
        mixed, weights = attend(split_heads(asking, self.heads, 1)[0], source[0], source[1], padding, asking.dtype)
        return self.out(mixed), weights


@dataclass
class DecoderState:
    """What a decoder knows of each name. Every tensor has the names first."""

    sources: list[tuple[Tensor, ...]]
    """For each layer, the encoded letters' keys and values."""
    padding: Tensor | None
    past: dict[int, tuple[Tensor, ...]] = field(default_factory=dict)
    """For each layer, what it keeps of the letters written so far."""
    ancestry: Tensor | None = None
    """[B, Q, letters written by any slot]: added to the scores, so that a slot sees only its own spelling."""
    latest: Tensor | None = None
    """[B, Q, window + 1]: each slot's last letters, the newest last."""
    position: int = 0

    def keep(self, rows: Tensor) -> None:
        """Drop every name but `rows`."""
        self.sources = [tuple(part.index_select(0, rows) for part in layer) for layer in self.sources]
        self.past = {at: tuple(part.index_select(0, rows) for part in layer) for at, layer in self.past.items()}
        self.padding = None if self.padding is None else self.padding[rows]
        self.ancestry = None if self.ancestry is None else self.ancestry[rows]
        self.latest = None if self.latest is None else self.latest[rows]


class Decoded(NamedTuple):
    """A decoder's output."""

    hidden: Tensor
    """[B, Q, D]"""
    attention: Tensor
    """[B, H, Q, S], of the last layer."""


def by_slot(values: Tensor, parents: Tensor) -> Tensor:
    """values [B, slots, X], parents [B, Q] → each new slot's parent's values, [B, Q, X]."""
    return values.gather(1, parents.unsqueeze(-1).expand(-1, -1, values.shape[-1]))
