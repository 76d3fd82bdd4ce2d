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
from naqhara.engine.languages.origin import Bearer, shipped_origins
from naqhara.engine.lexicon.lexicon import AttestedPair
from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.limits import LONGEST_TEXT
from naqhara.engine.model.queries import Query, tags_for
from naqhara.engine.model.training.supervision import sounds_alike
from naqhara.engine.resources import data_text
from naqhara.engine.text.correspondences import end_alike, misfits
from naqhara.engine.text.keys import loose_key
from naqhara.engine.text.style import Style

_THIN = 2
_FAR_BEHIND, _FAR_BEHIND_A_BEARER = 6.0, 8.0
"""In nats. A real person's spelling gets more room than a cluster's, since letters cannot tell ح from ه.

A pair in which a letter has no counterpart gets half the room.
"""
_DOUBTFUL = 5
"""A spelling this many times rarer than a name's commonest is kept only if it accounts for every letter."""
_STRAY = 80
"""One this many times rarer is not kept."""


def compile_lexicon(folder: Path, excluded: Excluded, left_out: Callable[[str], bool] = lambda _: False) -> bytes:
    """The content of `lexicon.zip`, less the people whose Arabic full name is `left_out`."""
    return pack(credible(lexicon_pairs(folder, excluded, left_out)), renown(rigour_clusters(folder), excluded))


def credible(pairs: Sequence[Pair]) -> list[Pair]:
    """Without the thinly attested pairs that are no transliteration: cognates, etymologies, cut names and slips.

    Their letters and endings must correspond, and in some language that the name may be in, the shipped network must
    not find them far less likely than its own best spelling.
    """
    from naqhara.engine.model.speller import Speller

    bearers: Counter[tuple[str, str]] = Counter()
    for pair in pairs:
        bearers[pair.latin, pair.arabic] += pair.count
    thin = [pair for pair in pairs if bearers[pair[:2]] <= _THIN and len(pair.latin) <= LONGEST_TEXT]
    thin = [pair for pair in thin if end_alike(*pair[:2]) and sounds_alike(*pair[:2]) and not _is_cut(pair)]
    detected = shipped_origins().detect([Bearer([pair.latin], pair.country) for pair in thin])
    trials = [
        (pair, Query(pair.latin, tags_for(Style(), pair.country, (language,))))
        for pair, (languages,) in zip(thin, detected, strict=True)
        for language in languages
    ]
    speller, queries = Speller.shipped("to-arabic"), list(dict.fromkeys(query for _, query in trials))
    best = {query: found[0].logp for query, found in zip(queries, speller.search(queries, 1), strict=True) if found}
    logps = speller.score([query for _, query in trials], [pair.arabic for pair, _ in trials])
    kept = {
        pair[:2]
        for (pair, query), logp in zip(trials, logps, strict=True)
        if logp
        > best.get(query, 0) - (_FAR_BEHIND_A_BEARER if pair.country else _FAR_BEHIND) / (1 + misfits(*pair[:2]))
    }
    return [pair for pair in pairs if bearers[pair[:2]] > _THIN or pair[:2] in kept]


def _is_cut(pair: Pair) -> bool:
    """Whether an Arab's name has lost its first word, so that the Arabic starts at the second's article."""
    return (
        bool(pair.country)
        and pair.arabic.startswith("ال")
        and misfits(pair.latin[1:], pair.arabic) < misfits(*pair[:2])
    )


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
