"""What training minimises: the spelling's cross-entropy, and the errors of the memory and the alignment."""

import torch
from torch import Tensor

from naqhara.engine.model.config import Schedule
from naqhara.engine.model.nn.network import UNPINNED, Inputs, Network
from naqhara.engine.model.training.batches import NO_ORIGIN, Rows
from naqhara.engine.model.vocabulary import PAD


def _mean(values: Tensor, counted: Tensor) -> Tensor:
    return (values * counted).sum() / counted.sum().clamp(min=1)


def _surprise(chances: Tensor) -> Tensor:
    return -(chances.float() + 1e-6).log()


def _random_pins(rows: Rows, options: Tensor, rate: float) -> Tensor:
    """Pin some letters, each to one of its `options` [B, S, P]."""
    places = torch.arange(rows.letters.shape[1], device=options.device)
    # A few names have many letters pinned, as they have when a typed spelling is explained.
    rates = rate * torch.where(torch.rand_like(options[:, :1, 0]) < 0.05, 12.0, 0.6)
    wanted = (torch.rand_like(options[..., 0]) < rates) | (places == rows.pinned.unsqueeze(1))
    drawn, sounds = (options * (1 + torch.rand_like(options))).max(-1)
    return torch.where(wanted & (drawn > 0), sounds, UNPINNED)


def loss(network: Network, rows: Rows, label_sets: Tensor, schedule: Schedule) -> Tensor:
    """The loss of one batch."""
    pins = None
    if network.config.memory == "supervised":
        associated = network.allowed_sounds[rows.letters] == 0
        pins = _random_pins(rows, label_sets[rows.pinnable] * associated, schedule.pin_rate)
    inputs = Inputs(rows.letters, rows.tags, pins)
    forced = network(inputs, rows.spellings)
    errors = torch.nn.functional.cross_entropy(
        forced.logits.flatten(0, 1), rows.spellings.flatten(), reduction="none", label_smoothing=schedule.smoothing
    )
    total = _mean(errors, rows.spellings.flatten() != PAD)
    if pins is None:
        return total

    # Any of a letter's right sounds will do: Arabic seldom says which vowel it heard.
    right = label_sets[rows.heard] * associated
    counted = (right.amax(-1) > 0) & (pins == UNPINNED)
    layers = torch.stack([_mean(_surprise((weights * right).sum(-1)), counted) for weights in forced.memory])
    known = rows.origins != NO_ORIGIN
    attended = forced.alignment.gather(2, (rows.origins * known).unsqueeze(-1)).squeeze(-1)
    memory = (layers.mean() + layers[-1]) / 2
    return total + schedule.memory_weight * memory + schedule.alignment_weight * _mean(_surprise(attended), known)
