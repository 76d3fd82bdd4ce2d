"""The tables of each experiment, with the published figures beside ours."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, stdev

from naqhara.engine.evaluation.metrics import paired_bootstrap
from naqhara.engine.lab.experiments.recipes import NETWORK
from naqhara.engine.lab.experiments.runs import RunResult
from naqhara.engine.model.pronunciations import pmi_symbols
from naqhara.engine.resources import data_table

Row = dict[str, object]
Tables = Iterator[tuple[str, list[Row]]]
"""Titles, each with its rows."""

PUBLISHED = data_table("published.toml")

_NEWS = {"mrr": "MRR", "acc": "ACC", "f": "F", "map": "MAP"}
_BEST = ("acc", "top2", "top3")


def memories(results: Sequence[RunResult]) -> Tables:
    """Tables 6 and 7 of Tian et al., in per cent as there, and whether each memory's gain is more than noise."""
    groups, published = _by_label(results), PUBLISHED["tian"]

    def news(group: Sequence[RunResult], split: str) -> Row:
        means = {name: fmean(getattr(result, split)[key] for result in group) for key, name in _NEWS.items()}
        return {f"{split} {name}": f"{100 * mean:.2f}" for name, mean in means.items()}

    def paper(label: str) -> Row:
        return {"paper's test MRR / ACC / F / MAP, on EANames": published.get(label, "")}

    yield (
        "Table 6: with and without the memory",
        [
            {"model": label, **news(group, "dev"), **news(group, "test"), **paper(label)}
            for label, group in groups.items()
            if _memory(group) != "average"
        ],
    )
    networks = {label: group for label, group in groups.items() if group[0].run.system == NETWORK}
    yield (
        "Table 7: the memory without its attention",
        [{"model": label, **news(group, "test"), **paper(label)} for label, group in networks.items()],
    )
    variants = {(group[0].run.model.get("backbone"), _memory(group)): group for group in networks.values()}
    yield (
        "Gains in test ACC, in points",
        [
            _gain(group, variants[backbone, other])
            for (backbone, memory), group in variants.items()
            for other in {"published": ("none", "average"), "none": ()}.get(memory, ("none",))
            if (backbone, other) in variants
        ],
    )


def _gain(group: Sequence[RunResult], other: Sequence[RunResult]) -> Row:
    """A gain is outside the noise if its interval over names excludes zero and the two sets of seeds do not overlap."""
    hits = [
        [names.count("1") / len(side) for names in zip(*(r.ranks for r in side), strict=True)]
        for side in (group, other)
    ]
    interval = paired_bootstrap(hits[0], hits[1])
    ours, theirs = ([100 * result.test["acc"] for result in side] for side in (group, other))
    apart = min(ours) > max(theirs) or max(ours) < min(theirs)
    verdict = "outside the noise" if interval.excludes_zero and apart else "within the noise"
    enough = min(len(ours), len(theirs)) >= 3
    return {
        "model": group[0].run.label,
        "against": other[0].run.label,
        "gain": f"{100 * interval.mean:+.2f}",
        "95% interval": f"{100 * interval.low:+.2f} to {100 * interval.high:+.2f}",
        "deviation over seeds": f"{stdev(ours):.2f} and {stdev(theirs):.2f}" if enough else "",
        "verdict": verdict if enough else "fewer than three seeds",
    }


def error_rates(results: Sequence[RunResult]) -> Tables:
    """Merhav and Ash's Tables 2 to 4."""
    full = _by_label([result for result in results if not result.run.drop_singletons])
    filtered = _by_label([result for result in results if result.run.drop_singletons])
    yield (
        "Word error rates",
        [
            {
                "task": label,
                **{f"{top}-best": 1 - fmean(r.test[key] for r in group) for top, key in enumerate(_BEST, 1)},
                "CER": fmean(result.test["cer"] for result in group),
                "their Transformer": PUBLISHED["merhav"].get(label, ""),
            }
            for label, group in full.items()
        ],
    )
    yield (
        "1-best error with and without the names seen once",
        [
            {
                "task": label,
                **_singleton_errors("full", full[label]),
                **_singleton_errors("filtered", group),
                "their Transformer": PUBLISHED["singletons"].get(label, ""),
            }
            for label, group in filtered.items()
            if label in full
        ],
    )


def _singleton_errors(training: str, group: Sequence[RunResult]) -> Row:
    repeated = [result.repeated_acc for result in group if result.repeated_acc is not None]
    return {
        f"{training} train, full test": 1 - fmean(result.test["acc"] for result in group),
        f"{training} train, filtered test": 1 - fmean(repeated) if repeated else "",
    }


def accuracies(results: Sequence[RunResult]) -> Tables:
    """Every measure for every system."""
    names = {"acc": "top-1", "top2": "top-2", "top3": "top-3", "top5": "top-5", "f": "F", "mrr": "MRR", "cer": "CER"}
    yield (
        "Test figures",
        [
            {
                "system": label,
                **{name: fmean(result.test[key] for result in group) for key, name in names.items()},
                "published top-1 / 2 / 3": PUBLISHED["baselines"].get(label, ""),
            }
            for label, group in _by_label(results).items()
        ],
    )


def pmi() -> list[Row]:
    """Each letter's five symbols, beside the six rows that Tian et al. print in their Table 4.

    Their table has only two stressed vowels. With the consonants and the unstressed vowels those make 41 symbols, the
    size of their inventory, so the ranking is also shown among those alone.
    """
    printed = {symbol for symbols in PUBLISHED["pmi"].values() for symbol in symbols}
    return [
        {
            "letter": letter,
            "ours": " ".join(ranking[:5]),
            "among 41 symbols": " ".join([each for each in ranking if each[-1] not in "12" or each in printed][:5]),
            "Table 4": " ".join(PUBLISHED["pmi"].get(letter, [])),
        }
        for letter, ranking in pmi_symbols(sys.maxsize).items()
    ]


REPORTS: dict[str, Callable[[Sequence[RunResult]], Tables]] = {
    "memories": memories,
    "error rates": error_rates,
    "accuracies": accuracies,
}


def _by_label(results: Sequence[RunResult]) -> dict[str, list[RunResult]]:
    groups = defaultdict(list)
    for result in results:
        groups[result.run.label].append(result)
    return groups


def _memory(group: Sequence[RunResult]) -> str:
    return str(group[0].run.model.get("memory"))
