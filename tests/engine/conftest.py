import io

import pytest
import xlsxwriter

from naqhara.engine.candidates import Candidate, Source
from naqhara.engine.formats.layout import Choices
from naqhara.engine.project import decisions, items, lists, proposal_cache
from naqhara.engine.project.handle import Project
from naqhara.engine.project.importing import import_into, import_list
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.tables.lists import read_list

STAFF = """ID,Name,Nationality,Salary
101,Mohammed Khalid,EG,7001
102,Mohammed Hamid,SD,7002
103,Fatima Khalid,AE,7003
104,Gary Michel,GB,7004
105,Mohammed Youssef,EG,7005
106,Fatima Hamid Youssef,JO,7006
"""

OFFERS = {
    "mohammed": [("محمد", 0.99), ("محمود", 0.01)],
    "khalid": [("خالد", 0.97), ("خليد", 0.02)],
    "hamid": [("حامد", 0.95), ("حميد", 0.04)],
    "fatima": [("فاطمة", 0.96), ("فاتيما", 0.03)],
    "youssef": [("يوسف", 0.92), ("يوسيف", 0.05)],
    "gary": [("غاري", 0.6), ("جاري", 0.3), ("غيري", 0.1)],
    "michel": [("ميشيل", 0.4), ("ميشال", 0.35)],
}


class Table:
    """A system whose answers do not change with the shipped weights."""

    def spell(self, words, top=5):
        return [
            [Candidate(text, score, Source.ATTESTED if score > 0.9 else Source.MODEL) for text, score in offers]
            for offers in (OFFERS.get(word, []) for word in words)
        ]


class Desk(Project):
    """A project that is asked by name."""

    def part(self, text, country=None):
        found = (part for part in items.find_parts(self, text) if country is None or country in part.countries)
        return next(found, None)

    def rows(self):
        return list(items.all_rows(self, lists.latest(self).id))

    def row(self, identity):
        (row,) = [row for row in self.rows() if row.identity == identity]
        return row

    def decide(self, text, *spellings, country=None, **options):
        item = self.row(text) if text.isdecimal() else self.part(text, country)
        decisions.decide(self, item.target, spellings, **options)

    def propose(self):
        proposal_cache.fill(self, Proposer(system=Table()))

    def add(self, text, title="staff.csv", gold=None, **options):
        source = self.path.with_name(title)
        source.write_text(text, encoding="utf-8")
        return import_list(self, read_list(source, Choices(spelling_column=gold, approved=bool(gold))), **options)


@pytest.fixture(scope="session")
def staff():
    return STAFF


@pytest.fixture(scope="session")
def desk():
    return Desk


@pytest.fixture
def opened(tmp_path):
    """Open a project, by path or by name, until the test ends. A missing one is made."""
    handles = []

    def open_it(path, reviewer="Amal"):
        handles.append(
            Desk.open(tmp_path / f"{path}.naqhara" if isinstance(path, str) else path, reviewer, create=True)
        )
        return handles[-1]

    yield open_it
    for handle in handles:
        handle.close()


@pytest.fixture
def project(opened, tmp_path):
    """Six people, with proposals and no decisions."""
    (tmp_path / "staff.csv").write_text(STAFF, encoding="utf-8")
    import_into(tmp_path / "staff.naqhara", read_list(tmp_path / "staff.csv"))
    project = opened("staff")
    project.propose()
    return project


@pytest.fixture
def copy_of(opened, tmp_path):
    def copy(project, reviewer):
        path = tmp_path / f"copy-{reviewer}.naqhara"
        path.write_bytes(project.path.read_bytes())
        return opened(path, reviewer)

    return copy


@pytest.fixture
def listed(tmp_path):
    """Save text or bytes as a file, and read it as a list."""

    def read(content, file="list.csv", **choices):
        path = tmp_path / file
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_list(path, Choices(**choices))

    return read


@pytest.fixture
def xlsx():
    """The bytes of a workbook with these sheets."""

    def write(sheets):
        file = io.BytesIO()
        with xlsxwriter.Workbook(
            file, {"in_memory": True, "default_date_format": "dd/mm/yyyy", "strings_to_formulas": False}
        ) as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                for index, row in enumerate(rows):
                    sheet.write_row(index, 0, row)
        return file.getvalue()

    return write
