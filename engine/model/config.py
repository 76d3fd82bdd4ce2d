"""The shape of a network and of its training. Needs no torch."""

from dataclasses import dataclass
from typing import Literal, get_args

from naqhara.engine.errors import NaqharaError

Backbone = Literal["transformer", "lstm"]
MemoryKind = Literal["none", "average", "published", "supervised"]


@dataclass(frozen=True)
class ModelConfig:
    """A network's architecture.

    The `published` memory is that of Tian et al. (2022), `average` is their ablation without attention, and
    `supervised` is ours: residual, and trained towards each letter's real sound.
    """

    backbone: Backbone = "transformer"
    memory: MemoryKind = "supervised"
    symbols_per_letter: int = 16
    width: int = 192
    heads: int = 4
    encoder_layers: int = 3
    decoder_width: int = 192
    decoder_heads: int = 4
    decoder_layers: int = 2
    window: int = 0
    """If not 0, the decoder is given so many letters before the last, and has no attention to itself."""
    expansion: int = 4
    """The feed-forward layers' width, as a multiple of their input's."""
    dropout: float = 0.1

    def __post_init__(self) -> None:
        # The bounds also stop a damaged model file from asking for all the memory there is.
        sound = (
            self.backbone in get_args(Backbone)
            and self.memory in get_args(MemoryKind)
            and 0 < self.heads <= self.width <= 1024
            and 0 < self.decoder_heads <= self.decoder_width <= 1024
            and self.width % self.heads == self.decoder_width % self.decoder_heads == 0
            and 0 < self.encoder_layers <= 12
            and 0 < self.decoder_layers <= (self.encoder_layers if self.as_published else 12)
            and 0 < self.expansion <= 8
            and 0 <= self.window <= 32
        )
        if not sound:
            raise NaqharaError("No network can be built with this shape: {}", self)

    @property
    def as_published(self) -> bool:
        """Whether symbols come from PMI and decoder layer l reads memory layer l."""
        return self.memory in ("published", "average")


@dataclass(frozen=True)
class Schedule:
    """How a network is trained. The rate warms up, then falls in a line to nothing."""

    steps: int = 4000
    batch: int = 256
    rate: float = 2e-3
    warmup: float = 0.05
    """The share of the steps spent warming up."""
    weight_decay: float = 0.1
    optimizer: Literal["adamw", "muon"] = "muon"
    smoothing: float = 0.0
    memory_weight: float = 0.15
    """The weight of the loss on the supervised memory."""
    alignment_weight: float = 0.05
    """The weight of the loss that guides the attention head shown as the alignment."""
    pin_rate: float = 0.04
    """The share of letters pinned to a sound that agrees with the target."""
    checks: int = 5
    """How often the dev set is scored and a checkpoint written."""
    seed: int = 1
