"""The phonemic memories that follow each encoder layer.

A pin is nothing more than a letter with one sound allowed, so the weights on show are always the ones used.
Shapes: B names, S source letters, D the width, P the sounds.
"""

import torch
from torch import Tensor, nn

from naqhara.engine.model.config import ModelConfig

IMPOSSIBLE = -1e4
"""Added to a score to rule it out. It is finite, so that a row with nothing allowed gives no NaN."""


class SupervisedMemory(nn.Module):
    """Adds each letter's weighted sounds to its hidden vector."""

    def __init__(self, config: ModelConfig, sounds: int) -> None:
        super().__init__()
        layers = range(config.encoder_layers)
        self.keys = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(config.width), nn.Linear(config.width, sounds)) for _ in layers
        )
        self.values = nn.Parameter(torch.randn(config.encoder_layers, sounds, config.width) * 0.5)

    def forward(self, layer: int, hidden: Tensor, allowed: Tensor) -> tuple[Tensor, Tensor]:
        """hidden [B, S, D], allowed [B, S, P] added to the scores → hidden, weights [B, S, P]."""
        weights = (self.keys[layer](hidden) + allowed).softmax(-1)
        return hidden + weights.to(hidden.dtype) @ self.values[layer], weights


class PublishedMemory(nn.Module):
    """Equations 3 to 5 of Tian et al. (2022): unscaled weights, then concatenation and ReLU with no residual."""

    def __init__(self, config: ModelConfig, sounds: int) -> None:
        super().__init__()
        self.attends = config.memory == "published"
        self.vectors = nn.Parameter(torch.randn(sounds, config.width) * config.width**-0.5)
        self.mix = nn.ModuleList(nn.Linear(2 * config.width, config.width) for _ in range(config.encoder_layers))

    def forward(self, layer: int, hidden: Tensor, allowed: Tensor) -> tuple[Tensor, Tensor]:
        """The same shapes as `SupervisedMemory.forward`."""
        weights = (hidden @ self.vectors.T + allowed if self.attends else allowed).softmax(-1)
        heard = weights.to(hidden.dtype) @ self.vectors
        return self.mix[layer](torch.cat([heard, hidden], -1)).relu(), weights
