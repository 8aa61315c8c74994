"""Lists and objects as JSON, Python and their kin write them, read without running them."""

import json
import re
from contextlib import suppress
from itertools import accumulate

from ..model.errors import BoggleError
from ..model.wording import excerpt, t, translatable
from .text import straighten_quotes

Value = str | bool | None | list["Value"] | dict[str, "Value"]
"""Numbers stay text, and NaN is None."""

# Each part takes some 70 bytes, however short its text, so they are counted before parsing.
_MOST_CONTAINERS = 2_100_000
_MOST_COMMAS = 6_000_000
_MOST_TOKENS = 4_200_000
_MOST_DEPTH = 100
_TOO_MANY = translatable(
    "The JSON has millions of parts, which is too many. Save it as plain text."
)

_COMMENT = r"(?://|\#[ ]\w\w)[^\n]*+"
_OPENING = r"""\[|\{\s*+(?:[{"'“‘]|\w++\s*+:|//)|\(\s*+[(\["'“‘]"""
_START = re.compile(
    rf"(?:\s++|{_COMMENT}\n){{0,200}}+"
    rf"(?P<code>(?:[\w ]++=[^\n;\[{{]{{1,200}}+[;\n]\s*+){{0,20}}[\w\[\]<>:,. ]++=\s*+)?"
    rf"(?={_OPENING})"
)
_TOKEN = re.compile(
    rf"""(?P<open>[\[{{(])|(?P<close>[\]}})])|(?P<colon>:)|{_COMMENT}
      | "(?P<double>[^"\\\n]*+(?:\\.[^"\\\n]*+)*+)"
      | '(?P<single>[^'\\\n]*+(?:\\.[^'\\\n]*+)*+)'
      | (?P<bare>[^\s,;:\[\]{{}}()"']+)
      | (?P<stray>["'])""",
    re.VERBOSE,
)
_NOT_BRACKETS = re.compile(r'(?:"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nan": None}


def is_nested(text: str) -> bool:
    """Whether `text` starts as a list or an object does, perhaps after `name =`."""
    return _START.match(text) is not None


def parse(text: str, error: type[BoggleError]) -> list[Value]:
    """The lists and objects that stand at the top of `text`: one, or one a line."""
    if text.count("[") + text.count("{") > _MOST_CONTAINERS or text.count(",") > _MOST_COMMAS:
        raise error(t(_TOO_MANY))
    start = _START.match(text)
    assert start is not None
    text = text[start.end() :]
    # The JSON parser recurses in C, which in a browser ends Python with no RecursionError.
    depths = accumulate(1 if each in "[{" else -1 for each in _NOT_BRACKETS.sub("", text))
    if max(depths, default=0) <= _MOST_DEPTH:
        with suppress(ValueError):
            return [
                json.loads(
                    text,
                    parse_int=str,
                    parse_float=str,
                    parse_constant=_constant,
                    strict=False,
                )
            ]
    first_line = start[0].count("\n") + 1
    return _parse_loosely(straighten_quotes(text), first_line, bool(start["code"]), error)


def _constant(word: str) -> Value:
    return _CONSTANTS.get(word.lower(), word)


def _parse_loosely(text: str, line: int, is_code: bool, error: type[BoggleError]) -> list[Value]:
    stack: list[list[Value]] = [[]]
    keys: list[list[int]] = [[]]  # for each open bracket, which of its items a colon follows
    has_quotes = "'" in text or '"' in text
    for count, match in enumerate(_TOKEN.finditer(text)):
        kind = match.lastgroup
        if count > _MOST_TOKENS:
            raise error(t(_TOO_MANY))
        if kind == "open":
            if len(stack) > _MOST_DEPTH:
                raise error(t("The lists are nested too deeply. Give one list."))
            stack.append([])
            keys.append([])
        elif kind is None or (is_code and len(stack) == 1 and kind not in ("close", "stray")):
            continue
        elif kind == "stray" or len(stack) == 1:
            line += text.count("\n", 0, match.start())
            raise error(
                t(
                    "The list has a stray {text} on line {line}. "
                    "Check that its quotes and brackets are in pairs, with nothing after the last.",
                    text=excerpt(match[kind]),
                    line=line,
                )
            )
        elif kind == "close":
            closed = _list_or_object(stack.pop(), keys.pop())
            stack[-1].append(closed)
        elif kind == "colon":
            keys[-1].append(len(stack[-1]) - 1)
        elif kind == "bare":
            # As a key, or in [nan, true] with no quotes at all, these are words.
            is_value = has_quotes and not text.startswith(":", match.end())
            word = match[kind]
            stack[-1].append(_constant(word) if is_value or word in ("null", "None") else word)
        else:
            stack[-1].append(_unescape(match[kind]))
    if len(stack) > 1:
        raise error(t("The list is not closed. Add the missing bracket at its end."))
    return stack[0]


def _list_or_object(items: list[Value], keys: list[int]) -> Value:
    pairs = {
        key: items[at + 1]
        for at in keys
        if 0 <= at < len(items) - 1 and isinstance(key := items[at], str)
    }
    return pairs or items


def _unescape(value: str) -> str:
    if "\\" not in value:
        return value
    as_json = re.sub(r"\\x(?=[0-9a-fA-F]{2})", r"\\u00", value).replace("\\'", "'")
    try:
        return str(json.loads(f'"{as_json}"'))
    except ValueError:
        return value  # its backslash will be reported as not a letter
