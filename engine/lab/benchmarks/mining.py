"""`naqhara-cli benchmark mining`."""

import random
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from naqhara.engine.cli.console import print_table
from naqhara.engine.lab.corpora.readers import existing, wikidata
from naqhara.engine.lab.harness.timing import CLI, growth, time_process
from naqhara.engine.lab.options import corpora_option
from naqhara.engine.mining.miner import mine
from naqhara.engine.mining.parallel_text import read_parallel
from naqhara.engine.mining.types import SentencePair
from naqhara.engine.resources import data_rows
from naqhara.engine.text.cleaning import clean, without_marks

NamePair = tuple[str, str]


@click.command()
@corpora_option
@click.option("--sentences", type=click.IntRange(0), default=100_000, help="How many pairs to time. 0 skips that.")
def command(corpora: Path, sentences: int) -> None:
    """The recall and precision of mined name pairs in news, and the time and memory of a large memory."""
    source, translation = (existing(corpora / "ntrex" / f"newstest2019-{name}.txt") for name in ("src.eng", "ref.arb"))
    news = [
        SentencePair(at, clean(latin), without_marks(clean(arabic)))
        for at, latin, arabic in read_parallel(source, translation)
    ]
    starts, *marks = ([int(cell) for cell in row] for row in data_rows("mining/reference.tsv"))
    reference = [
        (line, (news[line - 1].latin[start : start + length], news[line - 1].arabic[place : place + size]))
        for line, start, length, place, size in marks
    ]
    rows = []
    for half, odd in (("development", 1), ("test", 0)):
        text = [pair for pair in news if bisect_right(starts, pair.number) % 2 == odd]
        wanted = {(name.lower(), arabic) for line, (name, arabic) in reference if bisect_right(starts, line) % 2 == odd}
        for read, texts in (("whole", [text]), ("a sentence at a time", [[pair] for pair in text])):
            found = {(pair.name.lower(), pair.spelling) for each in texts for pair in mine(each)}
            right = len(found & wanted)
            counts = {"half": half, "read": read, "sentences": len(text), "pairs": len(wanted)}
            rows.append(counts | {"recall": right / len(wanted), "precision": right / len(found)})
    print_table(rows)
    if sentences:
        click.echo()
        print_table(_speed(news, [pair for _, pair in reference], corpora, (sentences // 4, sentences)))


def _speed(
    news: Sequence[SentencePair], persons: Sequence[NamePair], corpora: Path, sizes: tuple[int, int]
) -> list[dict[str, object]]:
    others = [(latin.title(), arabic) for latin, arabic, _ in wikidata(corpora, "arabic")]
    timings = []
    with TemporaryDirectory() as folder:
        path = Path(folder) / "memory.tsv"
        for size in sizes:
            with path.open("w", encoding="utf-8") as file:
                file.writelines(_renamed(news, persons, others, size))
            timings.append({"mine": time_process([*CLI, "mine", path])})
    return growth(sizes, *timings)


def _renamed(
    news: Sequence[SentencePair], persons: Sequence[NamePair], others: Sequence[NamePair], size: int
) -> Iterator[str]:
    """Rows that repeat the news with other people each time, so that few names are ever in a cache."""
    chance = random.Random(0)
    named = [[each for each in persons if each[0] in pair.latin.split() and each[1] in pair.arabic] for pair in news]
    for number in range(size):
        if (place := number % len(news)) == 0:
            cast = {person: chance.choice(others) for person in persons}
        _, latin, arabic = news[place]
        for person in named[place]:
            latin, arabic = latin.replace(person[0], cast[person][0]), arabic.replace(person[1], cast[person][1])
        yield f"{latin}\t{arabic}\n"
