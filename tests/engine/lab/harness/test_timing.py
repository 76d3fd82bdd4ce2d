import sys

import pytest

from naqhara.engine.errors import NaqharaError
from naqhara.engine.lab.harness.timing import time_process


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports no peak memory")
def test_the_peak_is_the_childs_and_not_ours(tmp_path):
    ballast = b"x" * 200_000_000
    script = "import os; held = b'x' * 60_000_000; print(os.environ['WORD'])"
    timing = time_process([sys.executable, "-c", script], env={"WORD": "salam"}, output=tmp_path / "out")
    assert 60 < timing.peak_mb < len(ballast) / 1e6
    assert (tmp_path / "out").read_text() == "salam\n"


def test_a_failure_is_never_timed():
    with pytest.raises(NaqharaError, match="no such list"):
        time_process([sys.executable, "-c", "raise SystemExit('no such list')"])
