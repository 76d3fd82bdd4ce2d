import pytest

from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.text.arabic.visual_order import list_looks_visual, looks_visual, repair_visual


@pytest.mark.parametrize(
    ("pasted", "repaired"),
    [
        ("ﻢﻟﺎﺳ", "سالم"),
        ("ﺪﻤﺤﻣ ﺡﻼﺻ", "صلاح محمد"),
        ("يلع دمحم\r\nةمطاف", "محمد علي\r\nفاطمة"),
        ("17\tدلاخ ميرم\nJohn Smith.", "17\tمريم خالد\nJohn Smith."),
    ],
)
def test_visual_order_is_recognised_and_repaired(pasted, repaired):
    assert looks_visual(pasted)
    assert repair_visual(pasted) == repaired
    assert not looks_visual(repaired)


@pytest.mark.parametrize("text", ["ﺳﺎﻟﻢ", "باولا\nمانويلا", "رون", "Ali", ""])
def test_logical_order_is_left_alone(text):
    assert not looks_visual(text)


def test_a_list_is_judged_by_the_whole_lexicon():
    names = "جون سميث\nماريا لوبيز\nبيتر تايلور"
    assert list_looks_visual(names[::-1], shipped_lexicon().written_like)
    assert not list_looks_visual(names, shipped_lexicon().written_like)
