"""The encoder-decoder with a phonemic memory after each encoder layer: one implementation to train, search and explain.

Shapes: B names, S source letters, Q target letters or beam slots, V the target alphabet, P the sounds.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.config import ModelConfig
from naqhara.engine.model.nn.attention import DecoderState, SourceAttention, by_slot
from naqhara.engine.model.nn.dropout import NameDropout
from naqhara.engine.model.nn.lstm import LstmDecoder, LstmEncoderLayer
from naqhara.engine.model.nn.memory import IMPOSSIBLE, PublishedMemory, SupervisedMemory
from naqhara.engine.model.nn.transformer import TransformerDecoder, TransformerEncoderLayer, WindowDecoder
from naqhara.engine.model.sounds import plain
from naqhara.engine.model.vocabulary import END, LONGEST_SPELLING, PAD, RESERVED, Vocabulary

UNPINNED = -1
_BACKBONES = {"transformer": (TransformerEncoderLayer, TransformerDecoder), "lstm": (LstmEncoderLayer, LstmDecoder)}


class Inputs(NamedTuple):
    """A batch of names."""

    letters: Tensor
    """[B, S]"""
    tags: Tensor
    """[B, MOST_TAGS]"""
    pins: Tensor | None = None
    """[B, S]: a sound's index, or `UNPINNED`."""
    padded: bool = True


class Forced(NamedTuple):
    """What the network makes of given spellings."""

    logits: Tensor
    """[B, Q, V]"""
    alignment: Tensor
    """[B, Q, S]: the first attention head of the last decoder layer, which training guides."""
    memory: list[Tensor]
    """[B, S, P] for each encoder layer."""


def _embedding(count: int, width: int, padding: int | None = None) -> nn.Embedding:
    embedding = nn.Embedding(count, width, padding_idx=padding)
    embedding.weight.data.mul_(0.3)
    return embedding


class Network(nn.Module):
    """Reads a name's letters, weighs their sounds, and writes its spelling."""

    plain_letters: Tensor
    allowed_sounds: Tensor
    one_sound: Tensor

    def __init__(self, config: ModelConfig, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.config, self.vocabulary = config, vocabulary
        source, sounds = vocabulary.source, vocabulary.sounds
        encoder_layer, decoder = _BACKBONES[config.backbone]

        self.letters = _embedding(len(source), config.width)
        self.tags = _embedding(len(vocabulary.tags) + 1, config.width, padding=0)
        self.tags.weight.data.mul_(0.3)
        self.from_start = _embedding(LONGEST_TEXT, config.width)
        self.from_end = _embedding(LONGEST_TEXT, config.width)
        self.encoder = nn.ModuleList(encoder_layer(config) for _ in range(config.encoder_layers))
        memory = PublishedMemory if config.as_published else SupervisedMemory
        self.memory = None if config.memory == "none" else memory(config, len(sounds))

        self.written = _embedding(len(vocabulary.target) * (config.window + 1), config.decoder_width)
        self.positions = _embedding(LONGEST_SPELLING + 1, config.decoder_width)
        self.decoder = (WindowDecoder if config.window else decoder)(config)
        self.norm = nn.LayerNorm(config.decoder_width)
        self.output = nn.Linear(config.decoder_width, len(vocabulary.target))
        self.dropout = NameDropout(config.dropout)

        allowed = torch.full((len(source), len(sounds)), IMPOSSIBLE)
        for index in range(len(source)):
            letter = source.letter(index)
            allowed[index, [sounds[sound] for sound in vocabulary.sounds_for(letter)] if letter else 0] = 0
        plain_letters = [*range(RESERVED), *(source.index(plain(letter)) for letter in source.letters)]
        self.register_buffer("plain_letters", torch.tensor(plain_letters), persistent=False)
        self.register_buffer("allowed_sounds", allowed, persistent=False)
        self.register_buffer("one_sound", (1 - torch.eye(len(sounds))) * IMPOSSIBLE, persistent=False)

    def narrow(self, dtype: torch.dtype) -> None:
        """Compute in `dtype`, except where probabilities are made: close candidates would tie."""
        for module in self.children():
            if module is not self.output:
                module.to(dtype)

    def encode(self, inputs: Inputs) -> tuple[DecoderState, list[Tensor]]:
        """→ a fresh decoder state, and each layer's memory weights."""
        letters = inputs.letters
        real = letters != PAD
        places = torch.arange(letters.shape[1], device=letters.device)
        mirror = torch.where(real, real.sum(1, keepdim=True) - 1 - places, places)
        padding = (~real * IMPOSSIBLE)[:, None, None, :] if inputs.padded else None
        # A rare accented letter borrows what its plain letter has learned.
        table = self.letters.weight + self.letters(self.plain_letters)
        hidden = nn.functional.embedding(letters, table) + self.tags(inputs.tags).sum(1, keepdim=True)
        hidden = self.dropout(hidden + self.from_start(places) + self.from_end(mirror))

        allowed = nn.functional.embedding(letters, self.allowed_sounds)
        if inputs.pins is not None:
            allowed = torch.where((inputs.pins == UNPINNED).unsqueeze(-1), allowed, self.one_sound[inputs.pins])
        layers, weights = [], []
        for index, layer in enumerate(self.encoder):
            hidden = layer(hidden, padding, mirror)
            if self.memory is not None:
                hidden, heard = self.memory(index, hidden, allowed)
                weights.append(heard)
            layers.append(hidden)

        count = self.config.decoder_layers
        read = layers[-count:] if self.config.as_published else [hidden] * count
        readers = (module for module in self.decoder.modules() if isinstance(module, SourceAttention))
        return DecoderState([reader.read(layer) for reader, layer in zip(readers, read, strict=True)], padding), weights

    def step(self, letters: Tensor, parents: Tensor, state: DecoderState) -> tuple[Tensor, Tensor]:
        """Extend slot `parents` [B, Q] of each beam by `letters` [B, Q] → the next letter's logits and alignment."""
        latest = nn.functional.pad(letters.unsqueeze(-1), (self.config.window, 0), value=PAD)
        if state.latest is not None:
            latest[..., :-1] = by_slot(state.latest[..., 1:], parents)
        state.latest = latest
        hidden = self._embedded(latest) + self.positions.weight[state.position]
        state.position += 1
        hidden, attention = self.decoder(hidden, state, parents)
        return self._logits(hidden), attention[:, 0]

    def forward(self, inputs: Inputs, spellings: Tensor) -> Forced:
        """Teacher-force `spellings` [B, Q], each of which has `END` after its last letter."""
        state, memory = self.encode(inputs)
        before = nn.functional.pad(spellings[:, :-1], (1, 0), value=END)
        latest = nn.functional.pad(before, (self.config.window, 0), value=PAD).unfold(1, self.config.window + 1, 1)
        hidden = self.dropout(self._embedded(latest) + self.positions.weight[: before.shape[1]])
        hidden, attention = self.decoder(hidden, state, None)
        return Forced(self._logits(hidden), attention[:, 0], memory)

    def _embedded(self, latest: Tensor) -> Tensor:
        """latest [B, Q, window + 1] → [B, Q, D]. Each letter has a row of the table for each place in the window."""
        places = latest.shape[-1]
        rows = latest * places + torch.arange(places, device=latest.device)
        summed = nn.functional.embedding_bag(rows.flatten(0, 1), self.written.weight, mode="sum")
        return summed.view(*latest.shape[:2], -1)

    def _logits(self, hidden: Tensor) -> Tensor:
        logits: Tensor = self.output(self.norm(hidden).float())
        return logits.float()
