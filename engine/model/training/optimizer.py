"""AdamW, with Muon for the hidden matrices."""

from collections import defaultdict

import torch
from torch import Tensor

from naqhara.engine.model.config import Schedule
from naqhara.engine.model.devices import precision
from naqhara.engine.model.nn.network import Network

_MOMENTUM = 0.95


def _orthogonalised(updates: Tensor) -> Tensor:
    """Bring the singular values of each matrix in [N, rows, columns] near 1, by Jordan's Newton-Schulz iteration."""
    tall = updates.shape[1] > updates.shape[2]
    wide = (updates.mT if tall else updates).to(precision(updates.device))
    wide = wide / (wide.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = wide @ wide.mT
        wide = torch.baddbmm(wide, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), wide, beta=3.4445)
    return wide.mT if tall else wide


class Optimizer:
    """Updates a network. torch's own Muon works in bfloat16, which is slow on most CPUs."""

    def __init__(self, network: Network, schedule: Schedule, device: torch.device) -> None:
        self._decay = schedule.weight_decay
        self._parameters = list(network.parameters())
        by_shape: dict[torch.Size, list[Tensor]] = defaultdict(list)
        others: list[Tensor] = []
        for name, parameter in network.named_parameters():
            hidden = parameter.ndim == 2 and name.startswith(("encoder.", "decoder.", "memory.mix."))
            (by_shape[parameter.shape] if hidden and schedule.optimizer == "muon" else others).append(parameter)
        self._matrices = list(by_shape.values())
        self._momenta = [torch.zeros(len(group), *group[0].shape, device=device) for group in self._matrices]
        groups = [
            {"params": [parameter for parameter in others if parameter.ndim > 1], "weight_decay": self._decay},
            {"params": [parameter for parameter in others if parameter.ndim == 1], "weight_decay": 0.0},
        ]
        self._adam = torch.optim.AdamW(groups, schedule.rate, betas=(0.9, 0.98), fused=True)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Apply the gradients, then drop them."""
        for settings in self._adam.param_groups:
            settings["lr"] = rate
        torch.nn.utils.clip_grad_norm_(self._parameters, 1.0)
        self._adam.step()
        for group, momentum in zip(self._matrices, self._momenta, strict=True):
            gradients = torch.stack([parameter.grad for parameter in group if parameter.grad is not None])
            momentum.lerp_(gradients, 1 - _MOMENTUM)
            # Scaled to the size of an AdamW update, so that one rate serves both.
            update = _orthogonalised(gradients.lerp_(momentum, _MOMENTUM)) * (0.2 * max(momentum.shape[1:]) ** 0.5)
            torch._foreach_sub_(group, ((torch.stack(group) * self._decay + update) * rate).unbind())
        for parameter in self._parameters:
            parameter.grad = None

    def state(self) -> dict[str, Tensor]:
        """Everything that the next step depends on. After the first step, copying into these restores it."""
        adam = self._adam.state_dict()["state"]
        tensors = {f"adam.{index}.{name}": value for index, values in adam.items() for name, value in values.items()}
        return tensors | {f"muon.{index}": momentum for index, momentum in enumerate(self._momenta)}
