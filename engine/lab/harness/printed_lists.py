"""Test documents: lists of names as Word files, printed to PDF by LibreOffice, and degraded as by a scanner."""

import io
import random
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter

from naqhara.engine.errors import NaqharaError

_NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_HEADINGS = {
    "serial": ("No.", "م"),
    "name": ("Full name", "الاسم"),
    "other": ("Arabic name", "الاسم بالإنجليزية"),
    "country": ("Nationality", "الجنسية"),
    "id": ("Staff ID", "الرقم الوظيفي"),
    "notes": ("Remarks", "ملاحظات"),
}
_COUNTRIES = (("Egypt", "مصر"), ("Jordan", "الأردن"), ("Sudan", "السودان"), ("Morocco", "المغرب"), ("Iraq", "العراق"))
_RULES = {
    "grid": ("top", "left", "bottom", "right", "insideH", "insideV"),
    "across": ("top", "bottom", "insideH"),
    "down": ("top", "left", "bottom", "right", "insideV"),
    "none": (),
}
_INDIC = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")


@dataclass(frozen=True)
class Design:
    """How a list is laid out."""

    columns: dict[str, int]
    """Each column's kind and its width in millimetres. With none, the list is of paragraphs."""
    arabic: bool = True
    rules: str = "grid"
    points: int = 12
    shade: str = ""
    """The heading row's colour. On a dark one, the headings are white."""
    across: int = 1
    """How many lists stand side by side."""
    numbered: bool = False
    """Whether paragraphs are numbered."""
    indic: bool = False
    centred: bool = False
    padding: int = 2
    """The points above and below each paragraph."""
    landscape: bool = False


def write_docx(path: Path, design: Design, font: str, names: Sequence[tuple[str, str]]) -> None:
    """A Word file of these names, each in Latin letters and in Arabic, with a title, a page header and page numbers."""
    writer = _Writer(design, font)
    title = "كشف بأسماء المرشحين للدورة التدريبية" if design.arabic else "List of candidates for the training course"
    office = "وزارة العمل - إدارة شؤون الموظفين" if design.arabic else "Ministry of Labour, Personnel Department"
    body = writer.paragraph(title, centred=True, bold=True, after=10) + writer.section(1)
    body += writer.table(names) if design.columns else writer.paragraphs(names)
    body += writer.section(1 if design.columns else design.across, last=True)
    page_number = '<w:p><w:pPr><w:jc w:val="center"/></w:pPr><w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r>'
    parts = {
        "header": f"<w:hdr {_NAMESPACE}>{writer.paragraph(office, after=8)}</w:hdr>",
        "footer": f"<w:ftr {_NAMESPACE}>{page_number}</w:fldSimple></w:p></w:ftr>",
    }
    write_package(path, body, parts)


def write_package(path: Path, body: str, parts: dict[str, str]) -> None:
    """A Word file with this XML in its body, and these other parts by their kinds."""
    types = "".join(
        f'<Override PartName="/word/{name}.xml" ContentType="{_WORD_TYPE}.{kind}+xml"/>'
        for name, kind in [("document", "document.main"), *((kind, kind) for kind in parts)]
    )

    def links(targets: dict[str, str]) -> str:
        listed = (
            f'<Relationship Id="{kind}" Type="{_RELATIONS}/{kind}" Target="{to}"/>' for kind, to in targets.items()
        )
        return f'<Relationships xmlns="{_PACKAGE}/relationships">{"".join(listed)}</Relationships>'

    with ZipFile(path, "w") as package:
        package.writestr(
            "[Content_Types].xml",
            f'<Types xmlns="{_PACKAGE}/content-types"><Default Extension="rels" '
            f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{types}</Types>',
        )
        package.writestr("_rels/.rels", links({"officeDocument": "word/document.xml"}))
        package.writestr("word/_rels/document.xml.rels", links({kind: f"{kind}.xml" for kind in parts}))
        package.writestr(
            "word/document.xml", f'<w:document {_NAMESPACE} xmlns:r="{_RELATIONS}"><w:body>{body}</w:body></w:document>'
        )
        for kind, xml in parts.items():
            package.writestr(f"word/{kind}.xml", xml)


@dataclass(frozen=True)
class _Writer:
    design: Design
    font: str

    def paragraph(self, text: str, centred: bool = False, bold: bool = False, after: int = 0, colour: str = "") -> str:
        design, arabic = self.design, any("\u0621" <= letter <= "\u0669" for letter in text)
        latin_font = "DejaVu Serif" if design.arabic else self.font
        look = f'<w:rFonts w:ascii="{latin_font}" w:hAnsi="{latin_font}" w:cs="{self.font}"/>'
        look += "<w:b/><w:bCs/>" * bold + f'<w:color w:val="{colour}"/>' * bool(colour)
        look += f'<w:sz w:val="{2 * design.points - 4 * design.arabic}"/><w:szCs w:val="{2 * design.points}"/>'
        spacing = f'<w:spacing w:before="{20 * design.padding}" w:after="{20 * (design.padding + after)}"/>'
        setting = "<w:bidi/>" * design.arabic + spacing + '<w:jc w:val="center"/>' * centred
        run = f'<w:r><w:rPr>{look}{"<w:rtl/>" * arabic}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'
        return f"<w:p><w:pPr>{setting}</w:pPr>{run}</w:p>"

    def section(self, columns: int, last: bool = False) -> str:
        width, height = (16838, 11906) if self.design.landscape else (11906, 16838)
        section = (
            '<w:sectPr><w:headerReference w:type="default" r:id="header"/><w:footerReference w:type="default" '
            f'r:id="footer"/><w:type w:val="continuous"/><w:pgSz w:w="{width}" w:h="{height}"/><w:pgMar w:top="1400" '
            f'w:right="1000" w:bottom="1200" w:left="1000" w:header="600" w:footer="500"/><w:cols w:num="{columns}" '
            f'w:space="600"/>{"<w:bidi/>" * self.design.arabic}</w:sectPr>'
        )
        return f"<w:p/>{section}" if last else f"<w:p><w:pPr>{section}</w:pPr></w:p>"

    def paragraphs(self, names: Sequence[tuple[str, str]]) -> str:
        return "".join(
            self.paragraph(f"{self._number(number)}- " * self.design.numbered + name[self.design.arabic])
            for number, name in enumerate(names, 1)
        )

    def table(self, names: Sequence[tuple[str, str]]) -> str:
        design = self.design
        kinds, height = list(design.columns), -(-len(names) // design.across)
        entries = [[self._text(kind, number, name) for kind in kinds] for number, name in enumerate(names, 1)]
        entries += [[""] * len(kinds)] * (height * design.across - len(names))
        rows = [self._row([_HEADINGS[kind][design.arabic] for kind in kinds] * design.across, heading=True)]
        rows += [self._row([cell for entry in entries[at::height] for cell in entry]) for at in range(height)]
        rules = "".join(f'<w:{side} w:val="single" w:sz="4" w:color="000000"/>' for side in _RULES[design.rules])
        grid = "".join(f'<w:gridCol w:w="{round(56.7 * width)}"/>' for width in design.columns.values()) * design.across
        margins = '<w:tblCellMar><w:left w:w="108" w:type="dxa"/><w:right w:w="108" w:type="dxa"/></w:tblCellMar>'
        return (
            f"<w:tbl><w:tblPr>{'<w:bidiVisual/>' * design.arabic}<w:tblBorders>{rules}</w:tblBorders>"
            f'<w:tblLayout w:type="fixed"/>{margins}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{"".join(rows)}</w:tbl>'
        )

    def _row(self, cells: list[str], heading: bool = False) -> str:
        design = self.design
        shade = design.shade * heading
        setting = (
            f'<w:shd w:val="clear" w:fill="{shade}"/>' * bool(shade) + '<w:vAlign w:val="center"/>' * design.centred
        )
        colour = "FFFFFF" * ("" < shade < "8")
        made = (self.paragraph(cell, design.centred, heading, colour=colour) for cell in cells)
        return (
            f"<w:tr><w:trPr><w:cantSplit/>{'<w:tblHeader/>' * heading}</w:trPr>"
            f"{''.join(f'<w:tc><w:tcPr>{setting}</w:tcPr>{each}</w:tc>' for each in made)}</w:tr>"
        )

    def _text(self, kind: str, number: int, name: tuple[str, str]) -> str:
        arabic, chance = self.design.arabic, random.Random(name[1])
        return {
            "serial": self._number(number),
            "name": name[arabic],
            "other": name[not arabic],
            "country": chance.choice(_COUNTRIES)[arabic],
            "id": self._number(chance.randrange(10_000, 999_999)),
            "notes": ("On leave", "في إجازة")[arabic] * (chance.random() < 0.15),
        }[kind]

    def _number(self, number: int) -> str:
        return str(number).translate(_INDIC) if self.design.indic else str(number)


def print_to_pdf(paths: Sequence[Path]) -> None:
    """Write a PDF beside each of the Word files of one folder."""
    if not (office := shutil.which("soffice")):
        raise NaqharaError("The test documents are printed by LibreOffice. Install libreoffice-writer.")
    folder = paths[0].parent.resolve()
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    options = ["--headless", "--convert-to", "pdf", "--outdir", str(folder)]
    subprocess.run([office, profile, *options, *map(str, paths)], check=True, capture_output=True)


def scans(pdf: Path, seed: int, dpi: int = 200, most_skew: float = 1.5) -> Iterator[Image.Image]:
    """Each page as an office scanner gives it: skewed, blurred, unevenly lit, noisy and saved as JPEG."""
    chance = np.random.default_rng(seed)
    for page in pypdfium2.PdfDocument(pdf.read_bytes()):
        sharp = page.render(scale=2 * dpi / 72, grayscale=True).to_pil()
        skew = chance.uniform(0.3, most_skew) * chance.choice([-1, 1])
        sharp = sharp.rotate(skew, Image.Resampling.BILINEAR, fillcolor=255)
        grey = np.asarray(sharp.filter(ImageFilter.GaussianBlur(chance.uniform(0.7, 1.3))).reduce(2), float)
        light = np.linspace(chance.uniform(0.86, 0.97), chance.uniform(0.86, 0.97), grey.shape[1])
        grey = (25 + 0.9 * grey) * light + chance.normal(0, chance.uniform(3, 7), grey.shape)
        grey[chance.random(grey.shape) < 3e-5] = 60
        Image.fromarray(grey.clip(0, 255).astype(np.uint8)).save(file := io.BytesIO(), "JPEG", quality=70)
        yield Image.open(file)
