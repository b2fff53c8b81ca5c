import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from lineside.schemas.lines import ChainBreak, Line, format_chainage, parse_chainage


@pytest.mark.parametrize(
    "text",
    [
        "K123+456.7",
        "dk123+456.7",
        " K 123 + 456,7 ",
        "123+456.7",
        "123.4567",
        "123,4567 km",
        "\uff2b123\uff0b456.7",
    ],
)
def test_a_chainage_as_people_write_it(text):
    assert parse_chainage(text) == 123_456.7


@pytest.mark.parametrize(
    ("chainage_m", "decimals", "text"),
    [(12_005, 0, "K12+005"), (12_999.96, 1, "K13+000.0"), (-40.25, 2, "-K0+040.25"), (-0.1, 0, "K0+000")],
)
def test_a_chainage_is_written_with_three_digits_of_metres(chainage_m, decimals, text):
    assert format_chainage(chainage_m, decimals) == text


@settings(derandomize=True)
@given(st.floats(-9e6, 9e6))
def test_what_is_written_reads_back(chainage_m):
    assert parse_chainage(format_chainage(chainage_m, 3)) == pytest.approx(chainage_m, abs=0.001)


@settings(derandomize=True, max_examples=300)
@given(st.text() | st.text("0123456789.,+-=KD "))
def test_any_text_is_a_chain_break_or_a_clear_error(text):
    try:
        outcome = str(ChainBreak.model_validate(text))
    except ValidationError as error:
        outcome = str(error)
    assert " = " in outcome or "is not a chainage" in outcome


def test_a_line_survives_being_stored():
    line = Line(breaks=["K50+622.760 = K50+621.166"], posts=[{"shows_m": "K12+000", "stands_m": 12_003.4}])
    assert line.breaks[0] == ChainBreak(before_m=50_622.76, after_m=50_621.166)
    assert Line.model_validate_json(line.model_dump_json()) == line


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"breaks": ["K50+622"]}, "is not a chain break"),
        ({"breaks": ["K50+1622 = K51+000"]}, "is not a chainage"),
        ({"breaks": ["K60+000 = K60+100", "K50+000 = K50+100"]}, "in the order met"),
        ({"posts": [{"shows_m": "K12+000", "stands_m": 12.003}]}, "a number is in metres"),
        ({"posts": [{"shows_m": "12", "stands_m": "12.003"}] * 2}, "in the register twice"),
    ],
)
def test_a_faulty_line_is_refused_with_the_cause(fields, message):
    with pytest.raises(ValidationError, match=message):
        Line(**fields)
