"""The options of commands that spell names: direction, country, language, device, house style and pins."""

import functools
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, get_args, get_type_hints

import click

from naqhara.engine.candidates import Direction
from naqhara.engine.model.queries import Pins
from naqhara.engine.text.style import Article, Style

_PIN = re.compile(r"(?:(?P<part>.+):)?(?P<letter>[1-9]\d{0,3})=(?P<sound>.+)")
_STYLE_OPTIONS = {
    "hard_g": click.option(
        "--hard-g", type=click.Choice(get_args(get_type_hints(Style)["hard_g"])), help="The letter for the g of Gary."
    ),
    "extended_letters": click.option("--extended-letters/--plain-letters", default=None, help="Write پ ڤ چ, or not."),
    "fuse_abd": click.option("--fuse-abd/--space-abd", default=None, help="Write عبدالله, or عبد الله."),
    "initial_hamza": click.option("--initial-hamza/--bare-alef", default=None, help="Write أحمد, or احمد."),
    "convention": click.option(
        "--convention", type=click.Choice(get_args(get_type_hints(Style)["convention"])), help="For Latin spellings."
    ),
    "article": click.option(
        "--article",
        type=click.Choice(get_args(Article)),
        help="As each country writes it, or Al-Ketbi, Al Ketbi or Alketbi.",
    ),
    "capitals": click.option(
        "--capitals/--mixed-case", default=None, help="Write Latin names as a passport does, or not."
    ),
}

direction_option = click.option(
    "--to",
    "direction",
    type=click.Choice([direction.value for direction in Direction]),
    callback=lambda _context, _option, value: value and Direction(value),
    help="The script to write. By default, the one that the names are not in.",
)


def as_country(_context: click.Context, _option: click.Parameter, text: str) -> str:
    from naqhara.engine.text.countries import country_code

    if text and not country_code(text):
        raise click.BadParameter(f"{text} is not a country's name or code.")
    return text and country_code(text)


def as_language(_context: click.Context, _option: click.Parameter, text: str) -> str:
    from naqhara.engine.languages.table import language_key

    return text and language_key(text)


country_option = click.option(
    "--country", default="", callback=as_country, help="The nationality of names that have none, as a name or a code."
)
language_option = click.option(
    "--language", default="", callback=as_language, help="Read every part in this language, given by name or ISO code."
)
device_option = click.option("--device", type=click.Choice(["auto", "cpu", "cuda", "mps"]), default="auto")
pin_option = click.option(
    "--pin",
    "pins",
    metavar="[PART:]N=SOUND",
    multiple=True,
    help="Fix the sound of a part's Nth letter, as in michel:3=K. Without PART, of every part. May be repeated.",
)


def style_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the house-style options. Those that were used are its `restyled`, by the names of `Style`."""

    @functools.wraps(command)
    def gathered(*arguments: Any, **options: Any) -> Any:
        chosen = {name: value for name in _STYLE_OPTIONS if (value := options.pop(name)) is not None}
        return command(*arguments, restyled=chosen, **options)

    return functools.reduce(lambda decorated, option: option(decorated), reversed(_STYLE_OPTIONS.values()), gathered)


class PinnedParts:
    """The values of `--pin`."""

    def __init__(self, texts: Sequence[str], direction: Direction) -> None:
        from naqhara.engine.text.parts import part_of

        self._pins: dict[str, dict[int, str]] = {}
        for text in texts:
            if not (match := _PIN.fullmatch(text)):
                raise click.BadParameter(f"{text} is not like michel:3=K.", param_hint="--pin")
            key = part_of(match["part"], direction).key if match["part"] else ""
            self._pins.setdefault(key, {})[int(match["letter"]) - 1] = match["sound"].upper()

    def of(self, key: str) -> Pins:
        """A part's pins."""
        return tuple(sorted((self._pins.get("", {}) | self._pins.get(key, {})).items())) if self._pins else ()

    def require_among(self, keys: Iterable[str]) -> None:
        """Refuse a pin on a part that no name has, since it would silently do nothing."""
        named = self._pins.keys() - {""}
        if named and (unused := sorted(named.difference(keys))):
            raise click.BadParameter(f"No name has the part {unused[0]}.", param_hint="--pin")
