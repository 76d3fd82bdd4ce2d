"""Batched beam search. Shapes: B names still searched, K slots, V the target alphabet."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from naqhara.engine.model.nn.memory import IMPOSSIBLE
from naqhara.engine.model.nn.network import Inputs, Network
from naqhara.engine.model.queries import Query
from naqhara.engine.model.vocabulary import END, LONGEST_SPELLING, PAD, RESERVED, UNKNOWN, Alphabet

_ONLY_LAST = "ةى"
_NEVER_FIRST = "ةىءئؤ"
_GROUP = 32
_LONG = 12
_SILENT_ENDING = 5
_UNREAD_COST = 3.0


class Beams(NamedTuple):
    """Each name's best spellings, best first. A score near `IMPOSSIBLE` marks a place that nothing filled."""

    letters: Tensor
    """[B, top, longest], padded."""
    scores: Tensor
    """[B, top]"""


def well_formed(alphabet: Alphabet) -> Tensor:
    """[V, V]: what to add to each letter's score after each other, so that no word is empty or is bad Arabic."""
    rules = torch.zeros(len(alphabet), len(alphabet))

    def indices(letters: str) -> list[int]:
        return [alphabet.index(letter) for letter in letters if letter in alphabet.letters]

    edges = [END, *indices(" ")]
    for index in indices(_ONLY_LAST):
        rules[index] = IMPOSSIBLE
        rules[index, edges] = 0
    for index in edges:
        rules[index, edges + indices(_NEVER_FIRST)] = IMPOSSIBLE
    rules[:, [PAD, UNKNOWN]] = IMPOSSIBLE
    return rules


def templates(queries: Sequence[Query], alphabet: Alphabet) -> Tensor | None:
    """[B, positions, V]: what to add to each letter's score at each position, or None if no query has a template."""
    if not any(query.template for query in queries):
        return None
    allowed = torch.zeros(len(queries), max(len(query.template) for query in queries) + 1, len(alphabet)).numpy()
    for row, query in zip(allowed, queries, strict=True):
        row[: len(query.template) + query.closed] = IMPOSSIBLE
        row[len(query.template), END] = 0
        for place, letters in enumerate(query.template):
            row[place, [alphabet.index(letter) for letter in letters if letter in alphabet.letters]] = 0
    return torch.from_numpy(allowed)


def beam_search(network: Network, inputs: Inputs, top: int, rules: Tensor, template: Tensor | None = None) -> Beams:
    """The `top` likeliest spellings in a beam of as many slots. A name leaves the batch once they are certain."""
    count, length = inputs.letters.shape
    device = inputs.letters.device
    longest = min(3 * length + 12 + (0 if template is None else template.shape[1]), LONGEST_SPELLING)
    state, _ = network.encode(inputs)
    # Every spelling's letters stay in the step that wrote them; finished ones are read back through their parents.
    letters_at = torch.full((longest + 1, count, top), PAD, device=device)
    parents_at = torch.zeros_like(letters_at)
    best = torch.full((count, top), 2 * IMPOSSIBLE, device=device)
    endings = torch.zeros((count, top), dtype=torch.long, device=device)

    rows = torch.arange(count, device=device)
    letters = torch.full((count, 1), END, device=device)
    parents, scores = torch.zeros_like(letters), torch.zeros((count, 1), device=device)
    # A long name's right spellings are so unlikely that one which stops halfway, or goes back, could beat them all.
    reached = torch.zeros_like(letters) if length > _LONG and network.vocabulary.aligned else None
    for step in range(longest):
        logits, alignment = network.step(letters, parents, state)
        totals = logits.log_softmax(-1)
        if reached is not None:
            reached = reached.gather(1, parents)
            totals[..., END] -= _UNREAD_COST * (length - _SILENT_ENDING - reached).clamp(min=0)
            reading = alignment.argmax(-1)
            totals[..., RESERVED:] -= _UNREAD_COST * (reached - reading - _SILENT_ENDING).clamp(0, 1).unsqueeze(-1)
            reached = reached.maximum(reading)
        totals += torch.nn.functional.embedding(letters, rules) + scores.unsqueeze(-1)
        if template is not None and step < template.shape[1]:
            totals += template[rows, step].unsqueeze(1)

        here = torch.arange(step * top, step * top + letters.shape[1], device=device).expand_as(letters)
        finished, order = torch.cat([best[rows], totals[..., END]], 1).topk(top)
        best[rows], endings[rows] = finished, torch.cat([endings[rows], here], 1).gather(1, order)

        totals[..., END] = 3 * IMPOSSIBLE
        scores, chosen = totals.flatten(1).topk(min(top, totals[0].numel()))
        parents, letters = chosen // totals.shape[-1], chosen % totals.shape[-1]
        slots = slice(letters.shape[1])
        letters_at[step + 1, rows, slots], parents_at[step + 1, rows, slots] = letters, parents

        # A spelling only gets less likely as it grows.
        leads = scores[:, 0] - finished[:, -1].clamp(min=IMPOSSIBLE / 2)
        if not (still_open := int((leads > 0).sum())):
            break
        # Names leave in groups, since a CPU compiles a routine for each new size of a product.
        if (size := min(-(-still_open // _GROUP) * _GROUP, 1 << (still_open - 1).bit_length())) < len(rows):
            open_rows = leads.topk(size, sorted=False).indices
            rows, letters, parents, scores = (part[open_rows] for part in (rows, letters, parents, scores))
            reached = None if reached is None else reached[open_rows]
            state.keep(open_rows)
    return Beams(_trace(letters_at, parents_at, endings // top, endings % top), best)


def _trace(letters_at: Tensor, parents_at: Tensor, lengths: Tensor, slots: Tensor) -> Tensor:
    """Follow each finished spelling back from the slot in which it ended → [B, top, longest]."""
    spelled = torch.full((*slots.shape, max(int(lengths.max()), 1)), PAD, device=slots.device)
    for step in range(spelled.shape[-1], 0, -1):
        inside = step <= lengths
        spelled[..., step - 1] = torch.where(inside, letters_at[step].gather(1, slots), PAD)
        slots = torch.where(inside, parents_at[step].gather(1, slots), slots)
    return spelled
