"""A letter model of how a Latin name is spelled in Arabic, quick enough to try on every word of a sentence."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from heapq import nsmallest
from math import inf, log

from naqhara.engine.alignment import Alignment, align, learn_table
from naqhara.engine.resources import data_table

Counts = Mapping[str, Mapping[str, int]]
"""A Latin letter between its neighbours → a run of Arabic letters, perhaps empty → how often it was written so."""

_LONGEST_RUN = 2
_UNLISTED = 9.0
"""The cost, in nats, of an Arabic letter that the Latin one was never seen to give."""
_SMOOTHING = 12
"""A shorter context counts as much as this many examples of a longer one."""
_LIKELY_START = 7.0
_ROUNDS = 2


class SpellingModel:
    """Scores an Arabic search key as the spelling of a Latin one, letter by letter, each between its neighbours."""

    def __init__(self, counts: Counts) -> None:
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for context, runs in counts.items():
            for shorter in (context, context[1:], context[1]):
                self._counts[shorter].update(runs)
        self._costs: dict[str, dict[str, float]] = {}

    def cost(self, latin: str, arabic: str) -> float:
        """The negative logarithm of the spelling's probability."""
        found = self.aligned(latin, arabic)
        return found.cost if found else inf

    def aligned(self, latin: str, arabic: str) -> Alignment | None:
        """The Arabic letters that each Latin one most likely gave."""
        return align(self._prepared(latin), arabic, self._costs, _LONGEST_RUN, _UNLISTED)

    def likeliest(self, latin: str, most: int) -> list[str]:
        """The best spellings, by a beam search."""
        beam = [(0.0, "")]
        for context in self._prepared(latin):
            runs = nsmallest(most, self._costs[context].items(), key=lambda item: item[1])
            beam = nsmallest(most, ((total + cost, text + run) for total, text in beam for run, cost in runs))
        return list(dict.fromkeys(text for _, text in beam))

    def first_letters(self, latin: str) -> frozenset[str]:
        """The Arabic letters with which a spelling can start."""
        letters, silent = set(), 0.0
        for context in self._prepared(latin)[:3]:
            costs = self._costs[context]
            letters |= {run[0] for run, cost in costs.items() if run and silent + cost < _LIKELY_START}
            silent += costs.get("", _UNLISTED)
        return frozenset(letters)

    def _prepared(self, latin: str) -> list[str]:
        """A word's contexts, whose costs are worked out when they are first met."""
        contexts = _contexts(latin)
        for context in contexts:
            if context not in self._costs:
                self._costs[context] = {
                    run: -log(chance) for run, chance in self._chances(context).items() if -log(chance) < _UNLISTED
                }
        return contexts

    def _chances(self, context: str) -> dict[str, float]:
        chances: dict[str, float] = {}
        for shorter in (context[1], context[1:], context):
            counts = self._counts.get(shorter, Counter())
            total = counts.total() + _SMOOTHING
            chances = {run: (counts[run] + _SMOOTHING * chances.get(run, 0)) / total for run in chances or counts}
        return chances


def _contexts(latin: str) -> list[str]:
    padded = f"^{latin}$"
    return [padded[start : start + 3] for start in range(len(latin))]


def count_spellings(pairs: Iterable[tuple[str, str]]) -> Counts:
    """The model's counts, from pairs of Latin and Arabic search keys, by Viterbi training.

    A pair whose Arabic alone has an article is left out, since it would shift every letter by one.
    """
    examples = sorted({pair for pair in pairs if pair[0][:1] in "aeiou" or not pair[1].startswith("ال")})
    letters = learn_table(examples, _LONGEST_RUN)
    counts = _counted((latin, align(latin, arabic, letters, _LONGEST_RUN)) for latin, arabic in examples)
    for _ in range(_ROUNDS):
        model = SpellingModel(counts)
        counts = _counted((latin, model.aligned(latin, arabic)) for latin, arabic in examples)
    return counts


def _counted(alignments: Iterable[tuple[str, Alignment | None]]) -> Counts:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for latin, found in alignments:
        if found:
            for context, run in zip(_contexts(latin), found.runs, strict=True):
                counts[context][run] += 1
    return {context: dict(runs.most_common()) for context, runs in sorted(counts.items())}


@cache
def shipped_spelling_model() -> SpellingModel:
    """The model that `naqhara-cli learn mining` wrote."""
    return SpellingModel(data_table("mining/spellings.json"))
