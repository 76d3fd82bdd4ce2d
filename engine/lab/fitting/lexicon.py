"""Building a lexicon from the two corpora that allow it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from io import BytesIO
from math import log2
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from naqhara.engine.lab.corpora.pairs import Pair, latin_keys, lexicon_pairs
from naqhara.engine.lab.corpora.readers import rigour_clusters
from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lexicon.lexicon import AttestedPair
from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.resources import data_text
from naqhara.engine.text.correspondences import misfits
from naqhara.engine.text.keys import loose_key

_DOUBTFUL = 5
"""A spelling this many times rarer than a name's commonest is kept only if it accounts for every letter."""
_STRAY = 80
"""One this many times rarer is not kept."""


def compile_lexicon(folder: Path, excluded: Excluded, left_out: Callable[[str], bool] = lambda _: False) -> bytes:
    """The content of `lexicon.zip`, less the people whose Arabic full name is `left_out`."""
    return pack(lexicon_pairs(folder, excluded, left_out), renown(rigour_clusters(folder), excluded))


def renown(clusters: Iterable[list[str]], excluded: Excluded) -> dict[str, int]:
    """How widely known each Latin name is, judged by how many spellings in other scripts its clusters have."""
    weights: defaultdict[str, float] = defaultdict(float)
    for cluster in clusters:
        keys = latin_keys(cluster)
        for key in keys:
            weights[key] += (1 + len(cluster) - len(keys)) / len(keys)
    # Rounded to a power of two, names of equal renown share a line and compress well.
    return {
        key: 2 ** round(log2(1 + weight))
        for key, weight in weights.items()
        if " " not in key and not excluded.has_latin(key)
    }


def pack(pairs: Iterable[Pair], latin_names: Mapping[str, int]) -> bytes:
    """A lexicon's file. The same pairs always give the same bytes."""
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    arabic_names: Counter[str] = Counter()
    for pair in _without_strays(list(pairs)):
        counts[pair.latin, pair.arabic][pair.country] += pair.count
        arabic_names[pair.arabic] += pair.count
    entries = [AttestedPair(*pair, dict(sorted(countries.items()))) for pair, countries in counts.items()]
    members = {
        "by-sound.tsv": _grouped((sound_key(entry.latin), entry.packed()) for entry in entries),
        "by-arabic.tsv": _grouped((loose_key(entry.arabic), entry.packed()) for entry in entries),
        "arabic-names.tsv": _grouped((str(count), name) for name, count in arabic_names.items()),
        "latin-names.tsv": _grouped((str(count), name) for name, count in latin_names.items()),
        "CREDITS.md": data_text("lexicon-credits.md"),
    }
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, text in members.items():
            archive.writestr(ZipInfo(name), text, ZIP_DEFLATED, 9)
    return content.getvalue()


def _without_strays(pairs: Sequence[Pair]) -> Iterator[Pair]:
    """A common name collects slips and other people's names: one Ahmed in thousands is محمد."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for pair in pairs:
        counts[pair.latin][pair.arabic] += pair.count
    for pair in pairs:
        count, most = counts[pair.latin][pair.arabic], max(counts[pair.latin].values())
        if count * _DOUBTFUL > most or (count * _STRAY > most and not misfits(pair.latin, pair.arabic)):
            yield pair


def _grouped(items: Iterable[tuple[str, str]]) -> str:
    groups = defaultdict(list)
    for key, item in sorted(items):
        groups[key].append(item)
    return "\n".join(f"{key}\t{';'.join(group)}" for key, group in groups.items())
