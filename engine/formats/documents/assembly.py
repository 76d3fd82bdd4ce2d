"""Tables from fragments: joining those that continue one another, without repeated headings or page furniture."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile

from naqhara.engine.formats.detect.headings import is_plain, reads_as_title
from naqhara.engine.formats.documents.document import Cutting, Document, DocumentRow
from naqhara.engine.formats.documents.fragments import (
    Cell,
    ColumnKind,
    Fragment,
    LooseRow,
    are_alike,
    content_of,
    heads_names,
    holds_names,
    is_heading_row,
)
from naqhara.engine.formats.documents.numbering import is_serial, mended, number_in
from naqhara.engine.formats.documents.ocr.voting import KnownWords
from naqhara.engine.formats.documents.wrapping import merged
from naqhara.engine.text.keys import search_key

_FEW = 3
"""With fewer rows, a fragment may as well be a title, a letterhead or a signature."""
_LATEST_HEADING = 4
_MOST_WORDS = 9
_MOST_TABLES = 100


def assemble(fragments: Sequence[Fragment], pages: int, scanned: Sequence[int], vocabulary: KnownWords) -> Document:
    """The document whose fragments these are, in reading order."""
    fragments = _without_furniture([fragment for fragment in fragments if fragment.entries])
    tables: list[_Table] = []
    left_out: list[LooseRow] = []

    def weight(fragment: Fragment) -> tuple[bool, int, int]:
        return _is_substantial(fragment), len(fragment.entries[0].cells), len(fragment.entries)

    for place, fragment in sorted(enumerate(fragments), key=lambda pair: weight(pair[1]), reverse=True):
        if any(table.take(place, fragment) for table in tables):
            continue
        named = any(holds_names(column, vocabulary) for column in fragment.columns)
        if len(tables) < _MOST_TABLES and (_is_substantial(fragment) or (named and not any(t.names for t in tables))):
            tables.append(_Table(fragment, vocabulary, {place: fragment}))
        else:
            left_out += fragment.entries
    if any(table.names for table in tables):
        # The rest are letterheads and paragraphs.
        left_out += (
            entry for table in tables if not table.is_list for part in table.parts.values() for entry in part.entries
        )
        tables = [table for table in tables if table.is_list]
    made = [rows for table in sorted(tables, key=lambda table: min(table.parts)) if (rows := table.rows(left_out))]
    strays = [
        (entry.page, text)
        for entry in left_out
        for text in entry.texts
        if " " in text and not _is_title(text) and vocabulary.known_share(text) > 0.7
    ]
    named_tables = {f"Table {number}": rows for number, rows in enumerate(made, 1)}
    return Document(named_tables, pages, tuple(scanned), tuple(sorted(strays)))


def _is_substantial(fragment: Fragment) -> bool:
    count = len(fragment.entries)
    return count >= _FEW or (count > 1 and _heading_of(fragment) is not None)


def _heading_of(fragment: Fragment) -> int | None:
    leading = fragment.entries[:_LATEST_HEADING]
    return next((at for at, entry in enumerate(leading) if is_heading_row(entry.texts)), None)


def _is_title(text: str) -> bool:
    return reads_as_title(text) or len(text.split()) > _MOST_WORDS or bool(re.search(r" [-–|] |@|www\.|\w{4}\.$", text))


def _without_furniture(fragments: list[Fragment]) -> list[Fragment]:
    """The fragments but for running heads and feet: short blocks that return at the same height on other pages."""

    def key(fragment: Fragment) -> tuple[str, int] | None:
        box = next((cell.box for cell in fragment.entries[0].cells if cell.box), None)
        if box is None or fragment.ruled or len(fragment.entries) > 2 * _FEW or _heading_of(fragment) is not None:
            return None
        return re.sub(r"\d", "", search_key(" ".join(map(" ".join, fragment.columns)))), round(box.top / 150)

    pages = defaultdict(set)
    for fragment in fragments:
        pages[key(fragment)].add(fragment.entries[0].page)
    return [fragment for fragment in fragments if key(fragment) is None or len(pages[key(fragment)]) < 2]


@dataclass
class _Table:
    """The fragments that have the columns of a first, by their places in the document."""

    model: Fragment
    vocabulary: KnownWords
    parts: dict[int, Fragment] = field(default_factory=dict)

    @cached_property
    def _body(self) -> list[list[str]]:
        return _body_of(self.model)

    @cached_property
    def _contents(self) -> list[ColumnKind]:
        return [content_of(column) for column in self._body]

    @cached_property
    def names(self) -> list[int]:
        """The columns that hold names."""
        heading = _heading_of(self.model)
        headed = (
            []
            if heading is None
            else [at for at, text in enumerate(self.model.entries[heading].texts) if heads_names(text)]
        )
        return headed or [at for at, column in enumerate(self._body) if holds_names(column, self.vocabulary)]

    @property
    def is_list(self) -> bool:
        """Whether it has names, or is a table with many rows."""
        return bool(self.names) or (len(self._usual) > 1 and len(self.model.entries) > 2 * _FEW and self.model.ruled)

    @cached_property
    def _usual(self) -> list[int]:
        """The columns that most rows fill."""
        return [at for at, column in enumerate(self._body) if 10 * sum(map(bool, column)) >= 7 * len(column)]

    def take(self, place: int, fragment: Fragment) -> bool:
        """Add a fragment if it has this table's columns, or some of them in the same places."""
        body = _body_of(fragment)
        targets = next((each for each in self._placings(fragment) if self._suits(fragment, body, each)), None)
        if targets is None:
            return False
        count = len(self._contents)
        entries = [_rearranged(entry, targets, count) for entry in fragment.entries]
        self.parts[place] = Fragment(entries, fragment.ruled, self.model.spans, fragment.scanned)
        return True

    def _placings(self, fragment: Fragment) -> Iterator[list[int]]:
        """The ways in which a fragment's columns may be this table's."""
        count, own = len(fragment.entries[0].cells), self.model.spans
        if count == len(self._contents):
            mirrored = own and (own[0] > own[-1]) != (fragment.spans[0] > fragment.spans[-1]) and count > 2
            yield list(range(count))[:: -1 if mirrored else 1]
            yield list(range(count))[:: 1 if mirrored else -1]
        elif count < len(self._contents):
            shared = [[min(span[1], other[1]) - max(span[0], other[0]) for other in own] for span in fragment.spans]
            targets = [max(range(len(own)), key=lambda at: (each[at] > -0.02, self._contents[at] == content, each[at]))
                       for each, content in zip(shared, map(content_of, _body_of(fragment)), strict=False)]  # fmt: skip
            if len(set(targets)) == count and all(each[at] > -0.02 for each, at in zip(shared, targets, strict=True)):
                yield targets
            if count == 1 and len(self._contents) == 2 and self._contents[0] == ColumnKind.NUMBERS:
                yield [1]

    def _suits(self, fragment: Fragment, body: list[list[str]], targets: list[int]) -> bool:
        mine, theirs = _heading_of(self.model), _heading_of(fragment)
        if mine is not None and theirs is not None:
            headings = self.model.entries[mine].texts
            pairs = list(zip((headings[at] for at in targets), fragment.entries[theirs].texts, strict=True))
            if any(
                is_plain(one) and is_plain(other) and min(len(one), len(other)) > 2 and not are_alike(one, other)
                for one, other in pairs
            ):
                return False
            if 2 * sum(are_alike(*pair) for pair in pairs) > len(pairs):
                return True
        if not any(body):
            return True
        unlike = 0
        for column, at in zip(body, targets, strict=True):
            content, usual = content_of(column), self._contents[at]
            # OCR makes letters of lone digits.
            vague = fragment.scanned and usual == ColumnKind.NUMBERS and max(map(len, column)) < 5
            unlike += ColumnKind.NOTHING not in (content, usual) and content != usual and not vague
        if _is_substantial(fragment):
            named = [at for column, at in zip(body, targets, strict=True) if holds_names(column, self.vocabulary)]
            lettered = {
                at
                for column, at in zip(body, targets, strict=True)
                if self.vocabulary.known_share(" ".join(column)) > (0.3 if len(self._usual) > 1 else 0.45)
            }
            if (named and not self.names) or (self.names and not lettered.intersection(self.names)):
                return False
        elif not self.names:
            return False
        return 4 * unlike < len(targets) or (
            len(self._contents) == 1 and _is_substantial(fragment) and bool(self.names)
        )

    def rows(self, left_out: list[LooseRow]) -> list[DocumentRow]:
        """The table's rows. The titles and other lines that are none of them are added to `left_out`."""
        entries: list[LooseRow] = []
        top: list[str] = []
        for _, part in sorted(self.parts.items()):
            kept = self._trimmed(part, opening=not entries)
            left_out += _dropped(part.entries, kept)
            if not entries:
                heading = _heading_of(Fragment(kept))
                first = kept[:1] if kept and not self._is_named(kept[0]) else []
                top = [
                    " ".join(entry.texts)
                    for entry in (first if heading is None else kept[: heading + 2])
                    if not self._is_named(entry)
                ]
                entries = kept
                continue
            while kept and self._is_repeat(kept[0], top):
                kept = kept[1:]
            if kept and self._runs_over(entries[-1], kept[0]):
                pairs = zip(entries[-1].cells, kept[0].cells, strict=True)
                entries[-1].cells = [merged([one, other._replace(box=None)], bool(other.text)) for one, other in pairs]
                kept = kept[1:]
            entries += kept
        self._doubt_subheadings(entries)
        entries = self._in_numbered_order(entries)
        used = [at for at in range(len(self._contents)) if any(entry.cells[at].text for entry in entries)]
        entries = [
            _rearranged(entry, [used.index(at) if at in used else -1 for at in range(len(entry.cells))], len(used))
            for entry in entries
        ]
        return [
            DocumentRow(
                each.texts, each.page, tuple(at for at, cell in enumerate(each.cells) if cell.doubtful), each.cutting
            )
            for each in entries
        ]

    def _is_named(self, entry: LooseRow) -> bool:
        """Whether a row is plainly somebody's."""
        if is_heading_row(entry.texts):
            return False
        numbered = any(number_in(text) is not None for text in entry.texts)
        return numbered or any(self.vocabulary.known_share(entry.cells[at].text) >= 0.5 for at in self.names)

    def _doubt_subheadings(self, entries: list[LooseRow]) -> None:
        """A row with nothing but a name, where others have more, may head a section or belong to its neighbour."""
        others = [at for at in self._usual if at not in self.names]
        for entry in entries if others else ():
            if not any(entry.cells[at].text for at in others) and any(cell.box for cell in entry.cells):
                entry.cells = [cell._replace(doubtful=bool(cell.text)) for cell in entry.cells]

    def _is_full(self, entry: LooseRow) -> bool:
        return all(content_of([entry.cells[at].text]) == self._contents[at] for at in self._usual)

    def _is_repeat(self, entry: LooseRow, top: list[str]) -> bool:
        text = " ".join(entry.texts)
        if self._is_named(entry):
            return False
        return any(are_alike(text, each) for each in top) or (bool(top) and is_heading_row(entry.texts))

    def _runs_over(self, last: LooseRow, first: LooseRow) -> bool:
        """Whether a page begins with the rest of the row before: it has no number, where that has one."""
        numbers = [at for at in self._usual if self._contents[at] == ColumnKind.NUMBERS]
        if not numbers or first.page == last.page or not any(cell.box for cell in first.cells):
            return False
        return all(last.cells[at].text and not first.cells[at].text for at in numbers)

    def _trimmed(self, part: Fragment, opening: bool) -> list[LooseRow]:
        entries = part.entries
        heading = _heading_of(part)
        apart = not _is_substantial(part)
        if part.ruled and apart and not part.spans and part is not self.model:
            self._doubt_if_unnumbered(entries)
        if part.ruled or not self.names:
            return [entry for entry in entries if not self._heads_a_section(entry)]
        above = entries[: heading or 0]
        start, end = (
            len(above) * (not any(self._is_named(entry) and self._is_full(entry) for entry in above)),
            len(entries),
        )
        if opening and heading is None and not apart:
            titles = [
                at
                for at, entry in enumerate(entries[: 2 * _FEW])
                if len(" ".join(entry.texts).split()) > _MOST_WORDS * len(self._usual) or entry.texts[-1].endswith(":")
            ]
            if titles and titles[-1]:
                if holds_names(part.columns[self.names[0]][: titles[-1]], self.vocabulary):
                    self._doubt_names(entries[: titles[-1] + 1])
                else:
                    start = titles[-1]
                self._doubt_closing(entries[titles[-1] + 1 :])
        while start < end and start != heading and not self._belongs(entries[start], apart, opening):
            start += 1
        while end > start and end - 1 != heading and not self._belongs(entries[end - 1], apart, opening=False):
            end -= 1
        return entries[start:end]

    def _heads_a_section(self, entry: LooseRow) -> bool:
        """Whether a heading across a Word table would pass for a name."""
        return entry.spanning and any(entry.cells[at].text for at in self.names) and not is_heading_row(entry.texts)

    def _doubt_if_unnumbered(self, entries: list[LooseRow]) -> None:
        """A Word table of a row or two, with no numbers to tie it to the list, may be a block of signatures."""
        if ColumnKind.NUMBERS not in self._contents:
            self._doubt_names(entries)

    def _doubt_closing(self, entries: list[LooseRow]) -> None:
        """A list that is part of a letter may end in the letter's closing words, and its signer's name and post."""
        ending = entries[-2 * _FEW :]
        self._doubt_names(
            dropwhile(lambda entry: self._is_named(entry) and not entry.texts[-1].endswith((",", "،")), ending)
        )

    def _doubt_names(self, entries: Iterable[LooseRow]) -> None:
        for entry in entries:
            for at in self.names:
                entry.cells[at] = entry.cells[at]._replace(doubtful=True)

    def _belongs(self, entry: LooseRow, apart: bool, opening: bool) -> bool:
        """Whether a row at the end of a block of text is one of the list's. One that only may be is made doubtful."""
        name = " ".join(entry.cells[at].text for at in self.names).strip()
        known = self.vocabulary.known_share(name)
        fitting = [at for at in self._usual if content_of([entry.cells[at].text]) == self._contents[at]]
        if not name or content_of([name]) == ColumnKind.NUMBERS:
            return False
        if len(fitting) > 1 and (not apart or known >= 0.5 or not _is_title(name)):
            return True
        if _is_title(name) and (known < 1 or ":" in name):
            return False
        if len(self._usual) > 1:
            keep = known >= 0.5 and not apart
        elif not apart and (known > 0 or not opening):
            return True
        else:
            keep = known > 0.5 or not apart or (not opening and len(name.split()) < 5)
            if known > 0.5 and (
                not _is_substantial(self.model) or (not opening and entry.page != self.model.entries[0].page)
            ):
                return True
        self._doubt_names([entry] * keep)
        return keep

    def _in_numbered_order(self, entries: list[LooseRow]) -> list[LooseRow]:
        """The rows with their misread numbers mended, and in their order where they ran across lists side by side."""
        start = next((at + 1 for at, entry in enumerate(entries[:_LATEST_HEADING]) if is_heading_row(entry.texts)), 0)
        # Headings may be in two tiers.
        start += bool(start and entries[start:] and is_heading_row(entries[start].texts))
        body = entries[start:]
        numbers = [number_in(entry.cells[0].text) for entry in body]
        if None not in numbers and sorted(numbers) == list(range(1, len(body) + 1)):  # type: ignore[type-var]
            body.sort(key=lambda entry: number_in(entry.cells[0].text) or 0)
        for at in {0, len(self._contents) - 1} if any(part.scanned for part in self.parts.values()) else ():
            texts = [entry.cells[at].text for entry in body]
            if not is_serial(texts):
                continue
            for entry, text in zip(body, mended(texts), strict=True):
                entry.cells[at] = entry.cells[at]._replace(text=text, doubtful=number_in(text) is None)
            # OCR seldom reads the lone letter that heads Arabic row numbers.
            heading = entries[start - 1].cells[at]
            if (
                start
                and ColumnKind.ARABIC in self._contents
                and len(heading.text) in (1, 2)
                and heading.text not in "ت#No"
            ):
                entries[start - 1].cells[at] = heading._replace(text="م")
        return entries[:start] + body


def _body_of(fragment: Fragment) -> list[list[str]]:
    heading = _heading_of(fragment)
    return [column[0 if heading is None else heading + 1 :] for column in fragment.columns]


def _dropped(entries: list[LooseRow], kept: list[LooseRow]) -> list[LooseRow]:
    ids = set(map(id, kept))
    return [entry for entry in entries if id(entry) not in ids]


def _rearranged(entry: LooseRow, targets: list[int], count: int) -> LooseRow:
    sources = {target: at for at, target in enumerate(targets)}
    cells = [entry.cells[sources[at]] if at in sources else Cell() for at in range(count)]
    cutting = entry.cutting
    if cutting:
        cutting = Cutting(
            cutting.png, tuple(cutting.spans[sources[at]] if at in sources else None for at in range(count))
        )
    return LooseRow(cells, entry.page, cutting, entry.spanning)
