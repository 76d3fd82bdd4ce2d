"""Dropout that a CPU can afford."""

from torch import Tensor, nn


class NameDropout(nn.Dropout):
    """Drops the same features all along a name. Drawing a mask for every letter took a third of a CPU's step."""

    def forward(self, hidden: Tensor) -> Tensor:
        """hidden [B, S, D] → the same."""
        if not self.training or not self.p:
            return hidden
        return hidden * super().forward(hidden.new_ones(len(hidden), 1, hidden.shape[-1]))
