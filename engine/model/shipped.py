"""The weights that come with Naqhara. Needs no torch."""

import hashlib
from functools import cache

from naqhara.engine.errors import NaqharaError
from naqhara.engine.resources import ASSETS


def model_id(blob: bytes) -> str:
    """A short name for a model file's content."""
    return hashlib.sha256(blob).hexdigest()[:12]


def shipped_bytes(name: str) -> bytes:
    """The model file "to-arabic", "to-latin" or "vowels".

    Under "format-1/" are the two networks from which the retrained models of project format 1 were tuned.
    """
    try:
        return (ASSETS / "models" / f"{name}.safetensors").read_bytes()
    except OSError as error:
        raise NaqharaError("The {} model cannot be read ({}). Install Naqhara again.", name, error.strerror) from error


@cache
def shipped_id(name: str) -> str:
    """The id of a shipped model."""
    return model_id(shipped_bytes(name))
