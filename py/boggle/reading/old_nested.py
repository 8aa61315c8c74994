"""Lists as JSON, Python and their kin write them, read without running or recursing."""

import json
import re
from collections.abc import Iterator

from ..model.errors import BoggleError
from ..model.wording import excerpt

OPEN, CLOSE = object(), object()

_TOKEN = re.compile(
    r"""(?P<open>[\[{(])|(?P<close>[\]})])
      | "(?P<double>[^"\\\n]*+(?:\\.[^"\\\n]*+)*+)"
      | '(?P<single>[^'\\\n]*+(?:\\.[^'\\\n]*+)*+)'
      | (?P<bare>[^\s,;\[\]{}()"']+)
      | (?P<stray>["'])""",
    re.VERBOSE,
)
_START = re.compile(r"""\s*+(?:[\w\[\] ]++=\s*+)?(?=\[|\{\s*+[{"']|\(\s*+[(\["'])""")


def list_start(text: str) -> int | None:
    """Where the list in `text` begins, after any `name =`; None if `text` is not a list."""
    match = _START.match(text)
    return match.end() if match else None


def tokens(text: str, start: int, error: type[BoggleError]) -> Iterator[object]:
    """OPEN, CLOSE and strings, with brackets checked. A null is an empty string."""
    depth = 0
    for match in _TOKEN.finditer(text, start):
        kind = match.lastgroup or ""
        value = match[kind]
        depth += (kind == "open") - (kind == "close")
        if kind == "stray" or depth < 0 or (depth == 0 and kind != "close"):
            line = text.count("\n", 0, match.start()) + 1
            raise error(
                f"The list has a stray {excerpt(value)} on line {line:,}. "
                "Check that its quotes and brackets are in pairs, with nothing after the last."
            )
        if kind in ("open", "close"):
            yield OPEN if kind == "open" else CLOSE
        elif kind == "bare":
            yield "" if value in ("null", "None") else value
        else:
            yield _unescape(value) if "\\" in value else value
    if depth:
        raise error("The list is not closed. Add the missing bracket at its end.")


def _unescape(value: str) -> str:
    as_json = re.sub(r"\\x(?=[0-9a-fA-F]{2})", r"\\u00", value).replace("\\'", "'")
    try:
        return str(json.loads(f'"{as_json}"'))
    except ValueError:
        return value  # its backslash will be reported as not a letter
