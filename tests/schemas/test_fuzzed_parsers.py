"""Chainages and posts' faces, a few slips away from right. Frame references are in test_pictures.py."""

import math
from contextlib import suppress
from random import Random

import pytest

from lineside.schemas.lines import ChainBreak, format_chainage, parse_chainage
from lineside.track.faces import meanings, tidy
from lineside.web.sheets.chainages import parse_place

SLIPS = [
    *"0159+-.,/= KkDmM\0\n\u00a0\u2212\uff0b\uff15\u0663\u00b2½\ud800",
    "km",
    "e9",
    "nan",
    "inf",
    "9" * 400,
]


def slipped(*texts):
    random = Random(1)
    for _ in range(10_000):
        parts = list(random.choice(texts))
        for _ in range(random.randint(0, 3)):
            at = random.randint(0, len(parts))
            parts[at : at + random.randint(0, 1)] = random.choices(SLIPS, k=random.randint(0, 1))
        yield "".join(parts)


@pytest.mark.parametrize("parse", [parse_chainage, parse_place])
def test_a_chainage_is_refused_by_name_or_reads_back_as_it_is_written(parse):
    read, faults = [], []
    for text in slipped("K123+456.7", "-DK0+012", "12,3456 km", "km 12+345", "12345.6 m", "123.4567"):
        try:
            read.append(parse(text))
        except ValueError as error:
            faults.append(str(error))
    assert min(len(read), len(faults)) > 2000
    assert [fault for fault in faults if "K12" not in fault.rpartition("rite it as")[2]] == []
    for metres in read:
        assert math.isclose(parse(format_chainage(metres, 4)), metres, abs_tol=1e-4)


def test_a_chain_break_is_refused_or_reads_back_as_it_is_written():
    read = []
    for text in slipped("K50+622.760 = K50+621.166", "1,5=1,6"):
        with suppress(ValueError):
            read.append(ChainBreak.model_validate(text))
    assert len(read) > 2000
    for each in read:
        again = ChainBreak.model_validate(str(each))
        assert abs(again.before_m - each.before_m) + abs(again.after_m - each.after_m) < 2e-3


def test_a_face_means_what_its_digits_say_or_nothing():
    meant = 0
    for text in slipped("12.5", "123/4", "K123+400", "123/+/400", "DK13", "131", "½", "12/.5"):
        digits = "".join(char for char in tidy(text) if char.isdigit()).strip("0")
        assert meanings(text) == meanings(f" {text.lower().replace('.', ',')} ")
        for meaning in meanings(text):
            meant += 1
            assert 0 <= meaning.shown_m < 1e8
            assert str(meaning.shown_m).strip("0") == digits or tidy(text) == "½"
    assert meant > 3000
