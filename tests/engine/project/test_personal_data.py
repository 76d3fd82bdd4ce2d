import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.project.personal_data import name_alone, without_extras


@pytest.mark.parametrize(
    "extra",
    [
        " (passport Z9911223)", " [visa expired]", " (omar@mail.example", " <omar.k@mail.example>", "/Z9911223",
        " passport Z9911223", ", Passport No. Z9911223", " - ID 784-1990-1234567-1", " tel: +971 50 123 4567",
        "884211", " https://mail.example/omar", " هاتف ٠٥٠١٢٣",
    ],
)  # fmt: skip
def test_what_a_cell_holds_beside_the_name_is_left_out(extra):
    assert name_alone(f"Omar Khan{extra}", Direction.TO_ARABIC) == "Omar Khan"


@pytest.mark.parametrize("name", ["Khan, Omar", "Ram S/O Lal", "No Min-ho", "O'Neil", "آل سعود"])
def test_a_name_is_left_as_it_is(name):
    assert without_extras(name) == name
