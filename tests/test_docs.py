"""The manual's commands and examples work, and it covers every command."""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

from naqhara.engine.cli.main import cli as commands

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(sh|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(text_of(page))], ids=lambda page: page.name)
def test_a_pages_examples_run_in_order(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "data" / "sample.csv", "staff.csv")
    shutil.copy(ROOT / "data" / "dutch.csv", "dutch.csv")
    names = {}
    for language, code in BLOCK.findall(text_of(page)):
        if language == "python":
            exec(compile(code, page.name, "exec"), names)
            continue
        for line in code.replace("\\\n", " ").splitlines():
            program, *arguments = shlex.split(line, comments=True)
            result = cli(*arguments)
            assert (program, result.code) == ("naqhara-cli", 0), f"{line}\n{result.err}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(linked), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_command_and_benchmark_is_in_the_manual():
    context = click.Context(commands)
    listed, measured = (text_of(ROOT / "docs" / name) for name in ("cli.md", "benchmarks.md"))
    assert [name for name in commands.list_commands(context) if f"`{name}`" not in listed] == []
    benchmarks = commands.get_command(context, "benchmark").list_commands(context)
    assert [name for name in benchmarks if f"benchmark {name}" not in measured + text_of(ROOT / "docs/papers.md")] == []
