"""`naqhara-cli benchmark`."""

from pkgutil import iter_modules

import click

from naqhara.engine.cli.groups import LazyGroup, Section
from naqhara.engine.lab import benchmarks


class _PeersByDefault(LazyGroup):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        unnamed = not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names)
        return super().parse_args(ctx, ["peers", *args] if unnamed else args)


command = _PeersByDefault(
    {"Benchmarks": Section(benchmarks.__name__, " ".join(module.name for module in iter_modules(benchmarks.__path__)))},
    help="Measure accuracy, effort and speed on this machine. Without a command, run `peers`.",
)
