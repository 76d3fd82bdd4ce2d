"""The Transformer backbone, with normalisation before each block. Shapes are as in `attention`."""

import torch
from torch import Tensor, nn

from naqhara.engine.model.config import ModelConfig
from naqhara.engine.model.nn.attention import Decoded, DecoderState, SourceAttention, attend, by_slot, split_heads
from naqhara.engine.model.nn.dropout import NameDropout
from naqhara.engine.model.nn.memory import IMPOSSIBLE


def _feed_forward(width: int, expansion: int) -> nn.Sequential:
    inner = width * expansion
    return nn.Sequential(
        nn.LayerNorm(width),
        nn.Linear(width, inner, bias=False),
        nn.ReLU(inplace=True),
        nn.Linear(inner, width, bias=False),
    )


class SelfAttention(nn.Module):
    """Attention of a sequence to itself and to what came before it."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.project = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width, bias=False))
        self.out = nn.Linear(width, width, bias=False)

    def forward(
        self, hidden: Tensor, bias: Tensor | None, past: tuple[Tensor, ...] = ()
    ) -> tuple[Tensor, tuple[Tensor, ...]]:
        """→ what to add to `hidden`, and the keys and values so far."""
        projected = self.project(hidden)
        queries, keys, values = split_heads(projected, self.heads, 3)
        if past:
            keys, values = torch.cat([past[0], keys], 2), torch.cat([past[1], values], 2)
        return self.out(attend(queries, keys, values, bias, projected.dtype)[0]), (keys, values)


class TransformerEncoderLayer(nn.Module):
    """Self-attention, then a feed-forward block."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.attention = SelfAttention(config.width, config.heads)
        self.feed_forward = _feed_forward(config.width, config.expansion)
        self.dropout = NameDropout(config.dropout)

    def forward(self, hidden: Tensor, padding: Tensor | None, mirror: Tensor) -> Tensor:
        """hidden [B, S, D] → the same. Only the LSTM needs `mirror`."""
        hidden = hidden + self.dropout(self.attention(hidden, padding)[0])
        mixed: Tensor = hidden + self.dropout(self.feed_forward(hidden))
        return mixed


class TransformerDecoder(nn.Module):
    """Self-attention, attention to the source and a feed-forward block, in each layer.

    In a beam the keys are never reordered: every slot's letters stay where they were written, and a mask of ancestors
    says which belong to whom. A name is then one small product a step, not one for each slot.
    """

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        width, heads, layers = config.decoder_width, config.decoder_heads, range(config.decoder_layers)
        self.own = nn.ModuleList(SelfAttention(width, heads) for _ in layers)
        self.source = nn.ModuleList(SourceAttention(config.width, width, heads) for _ in layers)
        self.feed_forward = nn.ModuleList(_feed_forward(width, config.expansion) for _ in layers)
        self.dropout = NameDropout(config.dropout)

    def forward(self, hidden: Tensor, state: DecoderState, parents: Tensor | None) -> Decoded:
        """hidden [B, Q, D] is whole spellings, or with `parents` [B, Q] the next letter of each slot of a beam."""
        names, count, _ = hidden.shape
        blocked = torch.full((count, count), IMPOSSIBLE, dtype=hidden.dtype, device=hidden.device)
        if parents is None:
            visible = blocked.triu(1)
        else:
            itself = blocked.fill_diagonal_(0).expand(names, -1, -1)
            state.ancestry = (
                itself if state.ancestry is None else torch.cat([by_slot(state.ancestry, parents), itself], 2)
            )
            visible = state.ancestry.unsqueeze(1)
        for layer, source in enumerate(state.sources):
            seen, state.past[layer] = self.own[layer](hidden, visible, state.past.get(layer, ()))
            hidden = hidden + self.dropout(seen)
            read, attention = self.source[layer](hidden, source, state.padding)
            hidden = hidden + self.dropout(read)
            hidden = hidden + self.dropout(self.feed_forward[layer](hidden))
        return Decoded(hidden, attention)


class WindowDecoder(nn.Module):
    """A feed-forward block, attention to the source and another such block, in each layer.

    Its input already holds the latest letters, which in a name are most of them, so a search has nothing to cache.
    """

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        width, heads, layers = config.decoder_width, config.decoder_heads, range(config.decoder_layers)
        self.own = nn.ModuleList(_feed_forward(width, config.expansion) for _ in layers)
        self.source = nn.ModuleList(SourceAttention(config.width, width, heads) for _ in layers)
        self.feed_forward = nn.ModuleList(_feed_forward(width, config.expansion) for _ in layers)
        self.dropout = NameDropout(config.dropout)

    def forward(self, hidden: Tensor, state: DecoderState, parents: Tensor | None) -> Decoded:
        """As `TransformerDecoder.forward`."""
        for layer, source in enumerate(state.sources):
            hidden = hidden + self.dropout(self.own[layer](hidden))
            read, attention = self.source[layer](hidden, source, state.padding)
            hidden = hidden + self.dropout(read)
            hidden = hidden + self.dropout(self.feed_forward[layer](hidden))
        return Decoded(hidden, attention)
