import pickle
from pathlib import Path

import pytest

from naqhara.engine.errors import CancelledError, Message, NaqharaError


class UnpicklableError(Exception):
    def __reduce__(self):
        raise TypeError


NESTED = NaqharaError(
    "Row {:,} of {}: {} ({}).", 1200, Path("{0}.csv"), Message("it is {:.0%} {}", 0.5, "full"), UnpicklableError("odd")
)


def test_arguments_are_never_read_as_templates():
    assert str(NESTED) == "Row 1,200 of {0}.csv: it is 50% full (odd)."
    assert str(NaqharaError("{ stays")) == "{ stays"


@pytest.mark.parametrize("error", [NESTED, CancelledError()])
def test_an_error_reaches_another_process_as_its_template_and_arguments(error):
    pickled = pickle.loads(pickle.dumps(error))
    assert type(pickled) is type(error)
    for copy in (pickled, Message.from_json(error.to_json())):
        assert (copy.template, str(copy), copy.to_json()) == (error.template, str(error), error.to_json())
