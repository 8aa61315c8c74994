"""Messages. They are in English, unless the page has said how to translate them.

docs/translations.md has the rules for writing one.
"""

import json
import re
from collections.abc import Callable, Mapping

Translator = Callable[[str, str, str, int], str]
"""Takes a message's key, its English, its values as JSON, and its count."""

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_translator: Translator | None = None


def translate_with(translator: Translator | None) -> None:
    global _translator
    _translator = translator


def t(text: str, /, **values: str | float) -> str:
    """A sentence, with its {placeholders} filled in."""
    return _say(text, text, values, 0)


def tn(one: str, many: str, count: int, /, **values: str | float) -> str:
    """A sentence that depends on a number, which is its {count}."""
    return _say(one, one if count == 1 else many, {"count": count, **values}, count)


def translatable(text: str) -> str:
    """Marks a constant, which is made before the language is known. Give it to `t` when used."""
    return text


def _say(key: str, english: str, values: Mapping[str, str | float], count: int) -> str:
    if _translator:
        return _translator(key, english, json.dumps(values), count)

    def fill(mark: re.Match[str]) -> str:
        value = values.get(mark[1], mark[0])
        return value if isinstance(value, str) else f"{round(value, 3):,}".removesuffix(".0")

    return _PLACEHOLDER.sub(fill, english) if values else english


def plural(count: int, noun: str, nouns: str = "") -> str:
    """For the command line, which speaks only English."""
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def excerpt(text: str, length: int = 24) -> str:
    """A user's text, quoted, short and free of control characters, for a message."""
    return repr(text if len(text) <= length else text[:length] + "…")
