import errno
import subprocess
import sys

import pytest

from naqhara.engine.errors import CancelledError, NaqharaError
from naqhara.engine.files import atomic_write, remove_abandoned_drafts


@pytest.fixture
def target(tmp_path):
    (tmp_path / "out.csv").write_text("old")
    return tmp_path / "out.csv"


def write(target, failure=None, protect=()):
    with atomic_write(target, protect) as draft:
        draft.write_text("new")
        if failure:
            raise failure


def test_the_target_changes_only_at_the_end(target):
    with atomic_write(target) as draft:
        draft.write_text("new")
        assert target.read_text() == "old"
    assert [path.read_text() for path in target.parent.iterdir()] == ["new"]


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        (OSError(errno.ENOSPC, ""), "disk is full"),
        (OSError(errno.EROFS, ""), "read-only"),
        (PermissionError(errno.EACCES, ""), "locked"),
        (CancelledError(), "Cancelled"),
    ],
)
def test_a_failure_leaves_the_old_file_and_nothing_else(target, failure, message):
    with pytest.raises(NaqharaError, match=message):
        write(target, failure)
    assert [path.read_text() for path in target.parent.iterdir()] == ["old"]


def test_a_read_only_file_is_not_replaced(target):
    target.chmod(0o444)
    with pytest.raises(NaqharaError, match="read-only"):
        write(target)


@pytest.mark.parametrize("lock", ["~$out.csv", ".~lock.out.csv#"])
def test_a_file_that_is_open_in_a_spreadsheet_is_not_replaced(target, lock):
    target.with_name(lock).touch()
    with pytest.raises(NaqharaError, match="locked by another program"):
        write(target)


def test_a_protected_file_is_known_under_any_name(target):
    target.with_name("link.csv").hardlink_to(target)
    with pytest.raises(NaqharaError, match="never replaced"):
        write(target.with_name("link.csv"), protect=[target])


def test_a_missing_folder_and_a_folder_for_a_target(tmp_path):
    with pytest.raises(NaqharaError, match="folder does not exist"):
        write(tmp_path / "gone" / "out.csv")
    with pytest.raises(NaqharaError, match="it is a folder"):
        write(tmp_path)


KILLED_EXPORT = """
import os, pathlib, sys
from naqhara.engine.files import atomic_write
from naqhara.engine.formats.write.new_tables import write_xlsx

def rows():
    yield ["Ali", "5000"]
    os._exit(9)

with atomic_write(pathlib.Path(sys.argv[1])) as draft:
    write_xlsx(draft, [("Names", rows())])
"""


@pytest.mark.parametrize("then", [write, lambda target: remove_abandoned_drafts(target.parent)])
def test_what_a_killed_export_left_is_removed(target, then):
    target.with_name(".naqhara-notes").touch()
    subprocess.run([sys.executable, "-c", KILLED_EXPORT, target.with_name("out.xlsx")], check=False)
    assert len(list(target.parent.iterdir())) > 3
    then(target)
    assert sorted(path.name for path in target.parent.iterdir()) == [".naqhara-notes", "out.csv"]


def test_a_draft_that_is_being_written_stays(target):
    with atomic_write(target) as draft:
        draft.write_text("first")
        write(target.with_name("other.csv"))
    assert target.read_text() == "first"
