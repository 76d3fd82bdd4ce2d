"""The files that are installed with Naqhara."""

import json
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

DATA = Path(str(files("naqhara.data")))
ASSETS = Path(str(files("naqhara.assets")))


def data_text(name: str) -> str:
    """A text file in `data`, which a user may have edited and saved with a byte order mark."""
    return (DATA / name).read_text(encoding="utf-8-sig")


def data_rows(name: str) -> list[list[str]]:
    """The cells of a tab-separated file in `data`, without its comments and blank lines."""
    return [line.split("\t") for line in data_text(name).splitlines() if line.strip() and not line.startswith("#")]


@cache
def data_table(name: str) -> dict[str, Any]:
    """A TOML or JSON file in `data`. It is read once and shared, so do not change it."""
    table: dict[str, Any] = (json if name.endswith(".json") else tomllib).loads(data_text(name))
    return table
