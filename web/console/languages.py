"""The console's languages. English stands in the templates, and each other language is one TOML file."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path

from fastapi import Request

NAMES = {"en": "English", "zh": "中文"}
_ENGLISH = {
    ("change", "not_reinspected"): "not re-inspected",
    ("rail", "left"): "left rail",
    ("rail", "right"): "right rail",
    ("run", "open"): "in progress",
    ("side", "gauge"): "gauge side",
    ("side", "field"): "field side",
    ("source", "hand"): "by hand",
    ("verdict", "false"): "false alarm",
}
_SLOT = re.compile(r"\{(\d)\}|<(\d)>")
_LONGEST = 1500


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        catalogue = (
            {} if code == "en" else tomllib.loads(Path(__file__).with_name(f"{code}.toml").read_text("utf-8"))
        )
        self.pages: dict[str, str] = catalogue.get("pages", {})
        self.words: dict[str, dict[str, str]] = catalogue.get("words", {})
        self.messages: dict[str, str] = catalogue.get("messages", {})
        # The pattern with the most words of its own is the most particular.
        keys = sorted(self.messages, key=lambda key: -len(key.replace("{}", "")))
        self._patterns = [(_pattern(key), self.messages[key]) for key in keys]
        self.say = lru_cache(4096)(self._say)

    def text(self, english: str, **values: object) -> str:
        return self.pages.get(english, english).format(**values)

    def word(self, value: str, kind: str) -> str:
        """One of a fixed set of values, such as a severity."""
        english = _ENGLISH.get((kind, value), value.replace("_", " "))
        return self.words.get(kind, {}).get(value, english)

    def _say(self, message: str) -> str:
        """What Lineside itself wrote, which is stored in English. What fits no pattern stays as it is."""
        for pattern, translation in self._patterns if len(message) <= _LONGEST else ():
            if found := pattern.fullmatch(message):
                return self._filled(translation, found.groups())
        return message

    def _filled(self, translation: str, parts: tuple[str, ...]) -> str:
        return _SLOT.sub(lambda it: parts[int(it[1])] if it[1] else self.say(parts[int(it[2])]), translation)


def _pattern(key: str) -> re.Pattern[str]:
    """Each part ends at the first place where it can, for good, so matching takes linear time."""
    first, *rest = map(re.escape, key.split("{}"))
    inner = "".join(f"(?>(.+?){words})" for words in rest[:-1])
    last = "" if not rest else f"(.+?){rest[-1]}" + r"\.?" if rest[-1] else "(.+)"
    return re.compile(first + inner + (last or r"\.?"), re.IGNORECASE | re.DOTALL)


_loaded = cache(Language)


def language_named(code: str | None) -> Language:
    return _loaded(code if code in NAMES else "en")


def language_of(request: Request) -> Language:
    """The one chosen in the console, else the first of the browser's that there is."""
    wishes = [
        request.cookies.get("lineside_language", ""),
        *request.headers.get("Accept-Language", "").split(","),
    ]
    return language_named(next((code for it in wishes if (code := it.strip()[:2].lower()) in NAMES), None))
