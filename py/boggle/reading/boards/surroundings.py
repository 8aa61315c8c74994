"""What comes with a board: a code fence, a chat's quote marks, a title, a size and settings."""

import re

from ...model.errors import BoardError
from ...model.wording import excerpt, t, tn
from ..fences import split_at_fences
from ..text import blanked, replace_each
from . import bonus_grid, too_large
from .rows import DELIMITERS, Size

SIZE_LINE = re.compile(
    r"""^[ \t,;"|]*+(\d++)"?(?:[ \t,;"|]*+(?:[x×*]|by)?[ \t"]*+(\d++))?[ \t,;"|]*+$""",
    re.MULTILINE | re.IGNORECASE,
)
_WIDTH_LINE = re.compile(r"""\s*+"?(\d++)"?[ \t,;]*+\n""")
_BOX_SIDES = dict.fromkeys("│┃║¦", "|")
_QUOTED_LINES = re.compile(r"(?:\s*+>.*+)++\s*+")
_INLINE_CODE = re.compile(r"\s*+`[^`]++`\s*+")
_LABEL = re.compile(r"\A(\s*+)(?:board|grid|letters) *+:(?![\w-]+:)", re.IGNORECASE)
_SETTING = re.compile(r"^ *+[^\W\d]{3}[\w ]{0,30}+: ++\S.*", re.MULTILINE)


def unwrapped(text: str, notes: list[str]) -> str:
    """`text` without its fences, quote marks or label, and with plain bars for a box's sides."""
    if not text.isascii():
        text = replace_each(text, _BOX_SIDES)
    if _QUOTED_LINES.fullmatch(text):
        text = re.sub(r"(?m)^ *+>++ ?", "", text)
    inside, outside = split_at_fences(text)
    if not inside:
        text = _LABEL.sub(r"\1", "".join(outside))
        return text.replace("`", "") if _INLINE_CODE.fullmatch(text) else text
    if SIZE_LINE.fullmatch(outside[0].strip().rpartition("\n")[2]):
        before, outside = outside[0], outside[1:]
    else:
        before = blanked(outside[0])
    if around := " ".join(outside).strip():
        notes.append(
            # Translators: a code fence is the ``` around a block of text in a chat.
            t("Skipped the text outside the code fence: {text}.", text=excerpt(around, 60))
        )
    return before + "\n\n".join(inside)


def split_at_size_line(text: str, limit: int, notes: list[str]) -> tuple[str, Size | None, str]:
    """The text under the size line, the size, and the title above it."""
    if "\n" not in text.strip() and re.match(r"\s*\d[\dx× ]*/", text):
        text = re.sub(r"/(?![^()/]{1,9}\))", "\n", text)  # a size line, then rows, on one line
    match = SIZE_LINE.search(text)
    if not match or not text[match.end() :].strip():
        return text, None, ""
    title, end, numbers = text[: match.start()], match.end(), [match[1], match[2] or match[1]]
    if title.strip() and bonus_grid.is_unmistakable(text[match.start() :]):
        return text, None, ""  # tiles' own values
    if not match[2] and (width := _WIDTH_LINE.match(text, end)) and text[width.end() :].strip():
        end, numbers[1] = width.end(), width[1]
    rows, columns = (int(number.lstrip("0")[:12] or "0") for number in numbers)
    if not 0 < rows * columns <= limit:
        line, size = title.count("\n") + 1, excerpt(match[0].strip())
        if rows and columns:
            cause = tn(
                "The size on line {line}, {size}, is over the limit of {count} tile.",
                "The size on line {line}, {size}, is over the limit of {count} tiles.",
                limit,
                line=line,
                size=size,
            )
            raise too_large(limit, cause)
        raise BoardError(
            t(
                "The size on line {line}, {size}, leaves no room for a tile. "
                "Correct it or remove it.",
                line=line,
                size=size,
            )
        )
    if title := title.strip(" \n" + DELIMITERS):
        notes.append(t("Skipped the title above the size line: {title}.", title=excerpt(title, 60)))
    return blanked(text[:end]) + text[end:], (rows, columns), title


def without_settings(text: str, notes: list[str]) -> str:
    """`text` without the lines, such as `Time: 5 mins`, that a game shares beside its board."""
    setting = _SETTING.search(text) if ":" in text else None
    if not setting or not (rest := _SETTING.sub("", text)).strip():
        return text
    notes.append(
        t(
            "Skipped the settings beside the board, such as {example}.",
            example=excerpt(setting[0].strip()),
        )
    )
    return rest
