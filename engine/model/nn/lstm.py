"""The LSTM backbone. Shapes are as in `attention`."""

import torch
from torch import Tensor, nn

from naqhara.engine.model.config import ModelConfig
from naqhara.engine.model.nn.attention import Decoded, DecoderState, SourceAttention, by_slot
from naqhara.engine.model.nn.dropout import NameDropout


def _run(lstm: nn.LSTM, inputs: Tensor, state: tuple[Tensor, ...] | None = None) -> tuple[Tensor, tuple[Tensor, ...]]:
    # Mixed precision would repack the weights at every step.
    with torch.autocast(inputs.device.type, enabled=False):
        outputs, after = lstm(inputs.to(next(lstm.parameters()).dtype), state)
    return outputs, after


class LstmEncoderLayer(nn.Module):
    """One LSTM each way, at half the width."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.onward = nn.LSTM(config.width, config.width // 2, batch_first=True)
        self.backward = nn.LSTM(config.width, config.width - config.width // 2, batch_first=True)
        self.dropout = NameDropout(config.dropout)

    def forward(self, hidden: Tensor, padding: Tensor | None, mirror: Tensor) -> Tensor:
        """hidden [B, S, D] → the same. `mirror` [B, S] reverses each name and leaves its padding at the end."""
        backward = by_slot(_run(self.backward, by_slot(hidden, mirror))[0], mirror)
        both: Tensor = self.dropout(torch.cat([_run(self.onward, hidden)[0], backward], -1))
        return both


class LstmDecoder(nn.Module):
    """An LSTM, then attention to the source, in each layer."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        width, layers = config.decoder_width, range(config.decoder_layers)
        self.own = nn.ModuleList(nn.LSTM(width, width, batch_first=True) for _ in layers)
        self.source = nn.ModuleList(SourceAttention(config.width, width, config.decoder_heads) for _ in layers)
        self.dropout = NameDropout(config.dropout)

    def forward(self, hidden: Tensor, state: DecoderState, parents: Tensor | None) -> Decoded:
        """As `TransformerDecoder.forward`."""
        names, count, width = hidden.shape
        for layer, lstm in enumerate(self.own):
            assert isinstance(lstm, nn.LSTM)
            if parents is None:
                hidden = _run(lstm, hidden)[0]
            else:
                before = tuple(by_slot(part, parents).view(1, -1, width) for part in state.past.get(layer, ()))
                hidden, after = _run(lstm, hidden.reshape(-1, 1, width), before or None)
                hidden = hidden.view(names, count, width)
                state.past[layer] = tuple(part.view(names, count, width) for part in after)
            read, attention = self.source[layer](hidden, state.sources[layer], state.padding)
            hidden = self.dropout(hidden + read)
        return Decoded(hidden, attention)
