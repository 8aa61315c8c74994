"""The one reader of typed or pasted words: a player's finds, and a teacher's spelling list.

No pattern here looks past its own line or goes back over a run, so the time is linear.
"""

import re
from typing import NamedTuple

from ..model.language import is_letters
from .text import characters_of, lines_of, replace_each, tidy

# What a game prints among the finds. "Letters", "left" and "bonus" may be on the board too.
_HEADING = re.compile(
    r"""
      ^\ *+\#++\ .*                                          # a Markdown heading
    | ^[^\w\n]*+(?:bonus|found|my|your|theme|three|four|five|six|seven|eight|nine|ten)[ -]
      (?:letters|(?:letter\ )?words)\b(?:\ found)?(?=(?:[^\w\n]|\d)*+$)
    | ^[^\w\n]*+words\ (?:found|left)(?=(?:[^\w\n]|\d)*+$)
    | (?<!\d)\d++[ +-]*+(?:more\ |bonus\ )?(?:letters?|words?|points?|pts)\b
      (?:\ words)?(?:\ (?:left|found|remaining)\b)?          # "4 letters", "+2 words left"
    | ^```(?:text|txt|csv|json)$ | ^"?sep=."?$
    | ^"?words?"?[,;\t]"?(?:points|score|count)"?$           # a spreadsheet's first row
    | (?<![\w*])\w++\*\*[\w*]*+                              # Squaredle's own hint, "rain**"
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_NAMES_A_LIST = r"(?i:(?:mon|tues|wednes|thurs|fri|satur|sun)day|words|spellings?|mine|found|bonus)"
# "So far:" and "Ann:", but not "rain: 4", "rain: tail" or "Rain: tail: sail".
_PLAYERS_LABEL = re.compile(
    rf"^(?!(?!{_NAMES_A_LIST}:)[a-z]++: *+\S)[^:,;\n]++:(?!\S)(?!.*:| *+\d++ *+(?:$|[,;]|p))",
    re.MULTILINE,
)
_BARE_NUMBER = re.compile(r"(?<!\S)(\d{1,6}) ++(?=[^\W\d])")
_NUMBERING = re.compile(  # digits need no pattern, since they are stripped from an entry's ends
    r"(?<![\w'-])(?:\d++(?:st|nd|rd|th)\b|[a-z][.)])|^[ (]*+[ivx]{2,4}[.)](?= *+\w)",
    re.IGNORECASE | re.MULTILINE,
)

_SECTION = r"\b(?:week|list|unit|lesson|level|grade|year|term|set|group|day) #?\d++"
_TITLE_WORD = r"\b(?:spellings?|words|list|vocabulary|homework|test|sight|this|week's|for)\b"
_TITLE = re.compile(
    rf"(?=[A-Z])(?i:{_SECTION}(?![.)] *+\w)(?:[ ,:–—-]*+(?:{_SECTION}|{_TITLE_WORD}(?![,;])))*+"
    rf"|^{_TITLE_WORD}(?:[ ,:–—-]++(?:{_SECTION}|{_TITLE_WORD}))++$)",
    re.MULTILINE,
)
_FORM_FIELD = re.compile(r"^ *+(?:Name|Date|Teacher) *+: *+(?![a-z]).*", re.MULTILINE)
_TEACHERS_LABEL = re.compile(r"^(?!#)[^,;:\n]*+:", re.MULTILINE)
_DEFINITION = re.compile(
    rf"(?!#+ )[\W\d]*+(?!{_NAMES_A_LIST} *+:)(?P<word>[^\s:=(,;]++)"
    r"(?: *+[:=]| ++[-–—] (?!.* [-–—] )| ++\(|\t(?=\w++ \w))[ \t]*+[^\W\d]++(?P<more>[,;])?"
)


class Pasted(NamedTuple):
    """`entries` are as typed, repeats too. "can't" and "d0g" stay whole, to be refused."""

    entries: list[str]
    headings: list[str]


def read_pasted(text: str, *, from_teacher: bool = False) -> Pasted:
    """The entries of `text`, whatever separates them, without its numbering and headings.

    A teacher's list may also have a title, meanings, and a word such as "well-known".
    """
    headings: list[str] = []
    text = _NUMBERING.sub("•", _with_bare_numbers_dotted(tidy(text)))
    if from_teacher:
        text = _without_titles_and_meanings(text, headings)
    else:
        text = _without(_PLAYERS_LABEL, text, headings)
    text = _without(_HEADING, text, headings)
    inside_words = "0123456789'-" if from_teacher else "0123456789'"
    separators = (each for each in characters_of(text) - set(inside_words) if not is_letters(each))
    pieces = replace_each(text, dict.fromkeys(separators, " ")).split()
    return Pasted([entry for piece in pieces if (entry := piece.strip(inside_words))], headings)


def _with_bare_numbers_dotted(text: str) -> str:
    """In "1 cat 2 words 3 dog" the numbers count up, so "2 words" is no heading."""
    numbers = list(map(int, _BARE_NUMBER.findall(text)))
    counts_up = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return _BARE_NUMBER.sub(r"\1. ", text) if counts_up and re.search("(?m)^ *+1 ", text) else text


def _without(heading: re.Pattern[str], text: str, found: list[str]) -> str:
    found += (each.strip() for each in heading.findall(text) if any(map(str.isalpha, each)))
    return heading.sub(" ", text)


def _without_titles_and_meanings(text: str, headings: list[str]) -> str:
    lines = [line.strip() for line in lines_of(_without(_FORM_FIELD, text, headings))]
    if len(lines) > 1 and _is_title(lines[0], lines[1:]):
        headings.append(lines.pop(0))
    definitions = list(map(_DEFINITION.match, lines))
    defined = [each for each in definitions if each]
    # "Pets: cat, dog" is a label and its words, unless most lines like it give one meaning.
    if len(defined) > 1 and sum(not each["more"] for each in defined) > len(defined) / 2:
        lines = [
            each["word"] if each else line for each, line in zip(definitions, lines, strict=True)
        ]
    return _without(_TITLE, _without(_TEACHERS_LABEL, "\n".join(lines), headings), headings)


def _is_title(line: str, below: list[str]) -> bool:
    """Whether a first line is like "Week 3 animals", or stands out from the entries `below`."""
    if not line[0].isupper() or re.search("[,;:\t]", line) or _DEFINITION.match(line):
        return False
    if re.search(_SECTION, line, re.IGNORECASE):
        return not re.search(_SECTION, "\n".join(below), re.IGNORECASE)
    are_marked = not any(each[0].isalpha() for each in below)
    are_single = all(
        each.islower() and (" " not in each or _DEFINITION.match(each)) for each in below
    )
    return len(below) > 1 and (are_marked or (are_single and " " in line))
