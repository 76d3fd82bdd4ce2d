"""The training loop: seeded, resumable, and selecting on a dev set."""

import hashlib
import logging
import random
from collections.abc import Callable, Sequence
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor

from naqhara.engine.errors import GPU_FAILED, NaqharaError
from naqhara.engine.files import atomic_write
from naqhara.engine.model import weights
from naqhara.engine.model.config import ModelConfig, Schedule
from naqhara.engine.model.devices import CPU, choose_device, cores, mixed_precision
from naqhara.engine.model.examples import Example
from naqhara.engine.model.nn.network import Inputs, Network
from naqhara.engine.model.speller import Speller
from naqhara.engine.model.training.batches import Batches, Bucket, Rows
from naqhara.engine.model.training.losses import loss
from naqhara.engine.model.training.optimizer import Optimizer
from naqhara.engine.model.vocabulary import PAD, Vocabulary

Watcher = Callable[[int, int, float], None]
"""Called with the steps done, all the steps and the recent loss. It stops training by raising."""

_REPORT_EVERY = 5


def train(
    examples: Sequence[Example],
    dev: Sequence[Example],
    start: ModelConfig | Speller,
    schedule: Schedule,
    device: str = "auto",
    checkpoint: Path | None = None,
    watch: Watcher | None = None,
) -> Speller:
    """Train a new network of the shape `start`, or go on from a trained one.

    The result is the check with the best greedy accuracy on `dev`, or the last if `dev` is empty. A run that finds its
    own `checkpoint` goes on from it. If the GPU fails the CPU takes over, and the result's `notice` says so.
    """
    place, notice = choose_device(device)
    try:
        blob = _Run(examples, dev, start, schedule, place).finish(checkpoint, watch)
    except RuntimeError as error:
        if place == CPU:
            raise
        place, notice = CPU, str(GPU_FAILED)
        logging.getLogger(__name__).warning("%s %s", notice, str(error).splitlines()[0])
        blob = _Run(examples, dev, start, schedule, place).finish(checkpoint, watch)
    speller = Speller(blob, place.type)
    speller.notice = speller.notice or notice
    return speller


class _Run:
    def __init__(
        self,
        examples: Sequence[Example],
        dev: Sequence[Example],
        start: ModelConfig | Speller,
        schedule: Schedule,
        device: torch.device,
    ) -> None:
        torch.manual_seed(schedule.seed)
        # Threads that wait for one another crawl if any shares its core, so one core is left to the reviewer.
        torch.set_num_threads(max(cores() - 1, 1))
        self.schedule, self.device = schedule, device
        if isinstance(start, Speller):
            self.network = weights.from_bytes(start.to_bytes()).to(device)
        else:
            self.network = Network(start, Vocabulary.learn(examples, start)).to(device)
        self.batches = Batches(examples, self.network.vocabulary, device)
        if not self.batches.buckets:
            raise NaqharaError("There are no pairs to learn from.")
        self.dev = Batches(dev, self.network.vocabulary, device)
        self.optimizer = Optimizer(self.network, schedule, device)
        self.recent_loss = torch.zeros((), device=device)
        self.best = {name: weight.clone() for name, weight in self.network.state_dict().items()}
        self.standing = torch.tensor([0.0, -1.0], dtype=torch.float64)
        """The checks done, and the best dev accuracy at any of them."""
        described = (self.network.config, schedule, [(len(b.cumulative), b.weight) for b in self.batches.buckets])
        self.fingerprint = hashlib.sha256(repr(described).encode()).hexdigest()

    def finish(self, checkpoint: Path | None, watch: Watcher | None) -> bytes:
        schedule, buckets = self.schedule, self.batches.buckets
        if checkpoint and checkpoint.exists():
            self._restore(checkpoint)
        for check in range(int(self.standing[0]), schedule.checks):
            # Seeding each stretch makes a resumed run the same as an unbroken one.
            seed = schedule.seed * 1000 + check
            torch.manual_seed(seed)
            first, last = (schedule.steps * edge // schedule.checks for edge in (check, check + 1))
            self.network.train()
            drawn = random.Random(seed).choices(buckets, [bucket.weight for bucket in buckets], k=last - first)
            for done, bucket in enumerate(drawn, first + 1):
                share = (done - 0.5) / schedule.steps
                self._step(bucket, schedule.rate * min(share / schedule.warmup, (1 - share) / (1 - schedule.warmup)))
                if watch and (done % _REPORT_EVERY == 0 or done == last):
                    watch(done, schedule.steps, float(self.recent_loss))
            self._select()
            if checkpoint:
                self._save(checkpoint)
        self.network.load_state_dict(self.best)
        return weights.to_bytes(self.network)

    def _step(self, bucket: Bucket, rate: float) -> None:
        with mixed_precision(self.device):
            rows = bucket.draw(self.schedule.batch)
            value = loss(self.network, rows, self.batches.label_sets, self.schedule)
        torch.autograd.backward(value)
        self.optimizer.step(rate)
        self.recent_loss.copy_(
            torch.where(self.recent_loss > 0, self.recent_loss.lerp(value.detach(), 0.1), value.detach())
        )

    @torch.no_grad()
    def _select(self) -> None:
        self.network.eval()
        right = 0
        for bucket in self.dev.buckets:
            for columns in zip(*(torch.split(column.long(), 1024) for column in bucket.rows), strict=True):
                rows = Rows(*columns)
                with mixed_precision(self.device):
                    chosen = self.network(Inputs(rows.letters, rows.tags), rows.spellings).logits.argmax(-1)
                right += int(((chosen == rows.spellings) | (rows.spellings == PAD)).all(1).sum())
        self.standing[0] += 1
        if right >= self.standing[1]:
            self.standing[1] = right
            for name, weight in self.network.state_dict().items():
                self.best[name].copy_(weight)

    def _state(self) -> dict[str, Tensor]:
        state = {f"network.{name}": weight for name, weight in self.network.state_dict().items()}
        state |= {f"best.{name}": weight for name, weight in self.best.items()}
        return state | self.optimizer.state() | {"standing": self.standing}

    def _save(self, checkpoint: Path) -> None:
        tensors = {name: value.to(CPU, copy=True) for name, value in self._state().items()}
        with atomic_write(checkpoint) as draft:
            draft.write_bytes(safetensors.torch.save(tensors, {"run": self.fingerprint}))

    def _restore(self, checkpoint: Path) -> None:
        with safetensors.safe_open(checkpoint, "pt") as saved:
            if saved.metadata() != {"run": self.fingerprint}:
                raise NaqharaError("{} belongs to another recipe or other data. Delete it to start afresh.", checkpoint)
            # The optimizer makes its tensors at the first step.
            self._step(self.batches.buckets[0], 0.0)
            for name, value in self._state().items():
                value.copy_(saved.get_tensor(name))
