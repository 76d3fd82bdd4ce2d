"""A network as one safetensors file, which holds numbers and a JSON description and nothing that runs."""

import hashlib
import json
from dataclasses import asdict

import safetensors.torch
import torch
from safetensors import SafetensorError
from torch import Tensor

from naqhara.engine.errors import NaqharaError
from naqhara.engine.model.config import ModelConfig
from naqhara.engine.model.nn.network import Network
from naqhara.engine.model.vocabulary import Vocabulary

_FORMAT = 1
_LARGEST_ALPHABET = 20_000


def _checksum(tensors: dict[str, Tensor]) -> Tensor:
    digest = hashlib.sha256()
    for name in sorted(tensors):
        digest.update(tensors[name].numpy().tobytes())
    return _as_tensor(digest.digest())


def _as_tensor(data: bytes) -> Tensor:
    return torch.frombuffer(bytearray(data), dtype=torch.uint8)


def to_bytes(network: Network) -> bytes:
    """The weights at half precision, with the description and a checksum as two more tensors."""
    tensors = {
        name: weight.detach().to("cpu", torch.float16, copy=True) for name, weight in network.state_dict().items()
    }
    description = {"format": _FORMAT, "config": asdict(network.config), "vocabulary": asdict(network.vocabulary)}
    tensors["description"] = _as_tensor(json.dumps(description).encode())
    return safetensors.torch.save(tensors | {"checksum": _checksum(tensors)})


def from_bytes(blob: bytes) -> Network:
    """The network in float32 on the CPU."""
    try:
        tensors = safetensors.torch.load(blob)
        if not torch.equal(tensors.pop("checksum"), _checksum(tensors)):
            raise ValueError("wrong checksum")
        description = json.loads(tensors.pop("description").numpy().tobytes())
        if description["format"] > _FORMAT:
            raise NaqharaError("This model was made by a newer Naqhara. Update to use it.")
        vocabulary = Vocabulary(**description["vocabulary"])
        if max(len(vocabulary.source), len(vocabulary.target), len(vocabulary.sounds)) > _LARGEST_ALPHABET:
            raise ValueError("alphabet too large")
        network = Network(ModelConfig(**description["config"]), vocabulary)
        network.load_state_dict(tensors)
    except (SafetensorError, AttributeError, KeyError, RuntimeError, TypeError, ValueError) as error:
        raise NaqharaError("The model is damaged, or is not a Naqhara model.") from error
    return network.eval()
