"""Every text that the console can show has a translation."""

# ruff: noqa: RUF001

import ast
import re
from pathlib import Path
from typing import get_args

import pytest
from jinja2 import Environment, nodes

from lineside.infra.users import accounts
from lineside.schemas import access, alarms, console, decisions, defects, frames, mileage, seats
from lineside.web.console.languages import NAMES, language_named

ROOT = Path(accounts.__file__).parents[2]
TEMPLATES = {it.name: Environment().parse(it.read_text()) for it in ROOT.glob("web/console/templates/*.html")}
SPEAKERS = (
    *("track/alarms/*.py", "track/seats/faults.py", "track/defects/*.py", "track/landmarks/matching.py"),
    *(f"track/{name}.py" for name in ("fixes", "estimator", "post_passes", "decisions", "vetting")),
    *(
        "tasks/alarms/*.py",
        "tasks/trackbed.py",
        "tasks/fixed.py",
        "schemas/rails.py",
        "models/posts/visibility.py",
    ),
    *(
        "infra/alarms/*.py",
        "infra/defects/*.py",
        "infra/users/*.py",
        "infra/decisions.py",
        "infra/pictures.py",
    ),
    *(
        "web/defects/comparing.py",
        "web/locating/*.py",
        "web/access.py",
        "web/errors.py",
        "web/api/session.py",
    ),
)
"""The files whose sentences are stored, or are answered to the console."""
SQL = re.compile(r"\b(SELECT|FROM|WHERE|AND|AS|IS|ANY|FOR|ORDER|UPDATE|DELETE)\b|= [:']|[<>]=? :")


@pytest.fixture(params=[code for code in NAMES if code != "en"])
def language(request):
    return language_named(request.param)


def slots(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_every_text_of_a_template_is_translated(language):
    calls = (call for tree in TEMPLATES.values() for call in tree.find_all(nodes.Call))
    assert {it.args[0].value for it in calls if getattr(it.node, "name", "") == "_"} == set(language.pages)
    assert [key for key, text in language.pages.items() if slots(key) != slots(text) or text.isascii()] == []


def test_no_template_has_words_of_its_own():
    for name, tree in TEMPLATES.items():
        markup = "".join(data.data for data in tree.find_all(nodes.TemplateData))
        markup = re.sub(r'<(\w+)[^>]* translate="no">[^<]*|<kbd>[^<]*', "", markup)
        spoken = re.findall(r'\b(?:title|alt|placeholder|aria-label)="([^"]*)"', markup)
        words = re.findall("[A-Za-z]{2,}", " ".join([re.sub("<[^>]*>", " ", markup), *spoken]))
        assert set(words) <= {"Lineside"}, name


def test_every_value_of_a_set_has_its_word(language):
    sets = {
        "role": [access.UserRole],
        "severity": [alarms.Severity],
        "kind": [alarms.AlarmKind],
        "origin": [alarms.Origin],
        "alarm": [alarms.AlarmState, alarms.Resolution],
        "verdict": [alarms.Verdict],
        "action": [alarms.Action],
        "defect": [defects.DefectState],
        "change": [defects.Change],
        "sight": [defects.Sight],
        "rail": [seats.Hand],
        "side": [seats.Side],
        "view": [frames.View],
        "source": [mileage.FixSource],
        "fix": [mileage.Fix.model_fields["status"].annotation],
        "decision": [decisions.Decision.model_fields["action"].annotation],
        "run": [console.Run.model_fields["state"].annotation],
    }
    filters = (it for tree in TEMPLATES.values() for it in tree.find_all(nodes.Filter) if it.name == "word")
    assert {it.args[0].value for it in filters if isinstance(it.args[0], nodes.Const)} <= set(sets)
    for kind, literals in sets.items():
        assert {value for it in literals for value in get_args(it)} <= set(language.words[kind]), kind


def phrases(file):
    """The pieces of running text in a source file, but for docstrings, logs, SQL and OpenAPI."""
    tree, unsaid = ast.parse(file.read_text()), set()
    for node in ast.walk(tree):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_call = isinstance(node, ast.Call) and re.match(
            r"log\.|text$|router\.|HTTPBearer", ast.unparse(node.func)
        )
        if is_docstring or is_call:
            unsaid.update(ast.walk(node))
    texts = (it.value for it in ast.walk(tree) if isinstance(it, ast.Constant) and it not in unsaid)
    return {
        it.strip(" .")
        for it in texts
        if isinstance(it, str) and re.search("[a-z] [a-z]", it) and not SQL.search(it)
    }


def test_every_phrase_that_lineside_writes_is_in_a_translated_message(language):
    known = "\n".join(language.messages).lower()
    found = {(file.name, it) for files in SPEAKERS for file in ROOT.glob(files) for it in phrases(file)}
    assert len(found) > 100
    assert sorted((name, it) for name, it in found if it.lower() not in known) == []


def test_each_message_is_matched_by_its_own_pattern(language):
    for key, translation in language.messages.items():
        parts = [f"#{number}" for number in range(key.count("{}"))]
        assert language.say(key.format(*parts)) == re.sub(r"[{<](\d)[}>]", r"#\1", translation), key


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("A person in the clearance zone", "人员侵入限界"),
        ("An animal is in the zone.", "动物进入监测区"),
        ("Possibly a broken clip", "疑似弹条断裂"),
        (
            "critical: Missing clip, one of 3 or more defects within 2.5 m; placed at K1+002.5",
            "紧急：弹条缺失，2.5 米内有 3 处及以上病害；定位于 K1+002.5",
        ),
        ("The camera cannot see the track: too dark", "相机看不到轨道：画面过暗"),
        ("changed by Wei: too dark", "由 Wei 修改：too dark"),
        ("false: gone; {0} <1>.", "误报：gone; {0} <1>."),
        ("something new", "something new"),
    ],
)
def test_messages_are_translated_part_by_part_and_a_persons_words_stay(english, chinese):
    assert language_named("zh").say(english) == chinese
    assert language_named("en").say(english) == english
