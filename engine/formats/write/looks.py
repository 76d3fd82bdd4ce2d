"""The look of an added cell: tinted if its row is not confirmed, and running in the direction of its script."""

import re
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from naqhara.engine.formats.read.archives import TAG, Archive, attribute
from naqhara.engine.formats.write.markup import escaped
from naqhara.engine.text.scripts import Script

TINT = "FFF2CC"
_INDENT = 2
"""In Excel's steps of about a character. Arabic at the right edge of its cell would touch the text of the next."""
_EXCEL_ALIGNMENT = {Script.ARABIC: ("right", 2), Script.LATIN: ("left", 1)}
_ODS_ALIGNMENT = {Script.ARABIC: ("end", "rl-tb"), Script.LATIN: ("start", "lr-tb")}
_ODS_STYLE = re.compile(r'<style:style\s(?=[^>]*family="table-cell")([^>]*?)(?:/>|>(.*?)</style:style>)', re.DOTALL)
_ODS_NAMESPACES = (
    'xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0" '
    'xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"'
)


class Look(NamedTuple):
    """How a cell differs from that of its row's name."""

    script: Script = Script.NONE
    tinted: bool = False

    @property
    def properties(self) -> dict[str, object]:
        """As xlsxwriter takes them."""
        found: dict[str, object] = {"bg_color": f"#{TINT}"} if self.tinted else {}
        if self.script in _EXCEL_ALIGNMENT:
            found |= dict(zip(("align", "reading_order"), _EXCEL_ALIGNMENT[self.script], strict=True), indent=_INDENT)
        return found


PLAIN = Look()
LOOKS = [Look(*each) for each in product((Script.NONE, *_EXCEL_ALIGNMENT), (False, True))]


class Styled(NamedTuple):
    """A cell's text and its look."""

    text: str
    look: Look = PLAIN


class XlsxStyles:
    """A workbook's cell formats, and those that are made from them for the added cells."""

    def __init__(self, book: Archive) -> None:
        self.part = next(iter(book.related(book.workbook_part, "/styles").values()), "")
        self._xml = book.text(self.part) if self.part else ""
        self._formats, self._fills = _children(self._xml, "cellXfs", "xf"), _children(self._xml, "fills", "fill")
        self._prefix = "".join(re.findall(rf"<({TAG})cellXfs\b", self._xml)[:1])
        self._made: dict[tuple[int, Look], int] = {}

    def of(self, base: int, look: Look) -> int:
        """The index of the format that is the one at `base` with this look."""
        if look == PLAIN or base >= len(self._formats) or not self._fills:
            return base
        if (base, look) not in self._made:
            self._made[base, look] = _index_in(self._formats, self._changed(self._formats[base], look))
        return self._made[base, look]

    def xml(self) -> str:
        """The member, with every format that has been asked for."""
        xml = self._xml
        for name, children in (("cellXfs", self._formats), ("fills", self._fills)) if self._made else ():
            tag, (start, end) = self._prefix + name, next(re.finditer(_element(name), xml, re.DOTALL)).span()
            xml = f'{xml[:start]}<{tag} count="{len(children)}">{"".join(children)}</{tag}>{xml[end:]}'
        return xml

    def _changed(self, xf: str, look: Look) -> str:
        x = self._prefix
        attributes, inner = next(re.finditer(_element("xf"), xf, re.DOTALL)).groups("")
        if look.tinted:
            pattern = f'<{x}patternFill patternType="solid"><{x}fgColor rgb="FF{TINT}"/></{x}patternFill>'
            fill = _index_in(self._fills, f"<{x}fill>{pattern}</{x}fill>")
            attributes = _with_attributes(attributes, {"fillId": fill, "applyFill": 1})
        if look.script in _EXCEL_ALIGNMENT:
            edge, order = _EXCEL_ALIGNMENT[look.script]
            attributes = _with_attributes(attributes, {"applyAlignment": 1})
            inner = _with_child(inner, f"{x}alignment", {"horizontal": edge, "indent": _INDENT, "readingOrder": order})
        return f"<{x}xf{attributes}>{inner}</{x}xf>"


class OdsStyles:
    """The styles for a spreadsheet's added cells. They precede its cells, so each of its own gets one for each look."""

    def __init__(self, head: str) -> None:
        found = [
            (attribute(attributes, "style:name"), attributes, inner) for attributes, inner in _ODS_STYLE.findall(head)
        ]
        self._names = {name for name, _, _ in found}
        self._bases = {name: rest for name, *rest in found if not name.startswith("look")}
        self._bases[""] = [' style:family="table-cell" style:parent-style-name="Default"', ""]

    def of(self, base: str, look: Look) -> str:
        """The name of the style that is the `base` one with this look."""
        return base if look == PLAIN else f"look{LOOKS.index(look)}-{base if base in self._bases else ''}"

    def xml(self) -> str:
        """Those that the spreadsheet lacks."""
        wanted = (each for each in product(self._bases, LOOKS[1:]) if self.of(*each) not in self._names)
        return "".join(self._changed(*each) for each in wanted)

    def _changed(self, base: str, look: Look) -> str:
        attributes, inner = self._bases[base]
        attributes = re.sub(r'\sxmlns:(?:style|fo)="[^"]*"', "", f" {attributes}")
        cell: dict[str, object] = {"fo:background-color": f"#{TINT}"} if look.tinted else {}
        if look.script in _ODS_ALIGNMENT:
            edge, mode = _ODS_ALIGNMENT[look.script]
            paragraph = {"fo:text-align": edge, "fo:margin-left": "0.4cm", "style:writing-mode": mode}
            inner = _with_child(inner, "style:paragraph-properties", paragraph)
            cell["style:text-align-source"] = "fix"
        attributes = _with_attributes(attributes, {"style:name": escaped(self.of(base, look))})
        inner = _with_child(inner, "style:table-cell-properties", cell)
        return f"<style:style {_ODS_NAMESPACES}{attributes}>{inner}</style:style>"


def _element(name: str) -> str:
    return rf"<{TAG}{name}\b([^>]*?)(?:/>|>(.*?)</{TAG}{name}>)"


def _children(xml: str, parent: str, child: str) -> list[str]:
    found = re.search(_element(parent), xml, re.DOTALL)
    return [each[0] for each in re.finditer(_element(child), found[2] or "", re.DOTALL)] if found else []


def _index_in(elements: list[str], element: str) -> int:
    """It is added if it is missing. A sheet that has been out before has it already."""
    if element not in elements:
        elements.append(element)
    return elements.index(element)


def _with_attributes(attributes: str, values: Mapping[str, object]) -> str:
    for name, value in values.items():
        attributes = re.sub(rf"""\s{name}\s*=\s*(["']).*?\1""", "", attributes).rstrip() + f' {name}="{value}"'
    return attributes


def _with_child(inner: str, tag: str, values: Mapping[str, object]) -> str:
    """An element's content, in which the child with this tag has these attributes. A missing one is put first."""
    found = re.search(rf"<{tag}\b([^>]*?)/?>", inner)
    if found is None:
        return f"<{tag}{_with_attributes('', values)}/>{inner}"
    return inner[: found.start(1)] + _with_attributes(found[1], values) + inner[found.end(1) :]
