"""The lines of a list that hold no entry: titles, the names of columns, and totals."""

import re

from .entries import Report, is_word, sample_of, share, undecorated

_WORD_COLUMN = re.compile(
    r"(?:(?:the|spelling|vocab\w*|sight|target|english|head|key|base|new)[ _]?)?"
    r"(?:words?|terms?|lemmas?|entry|entries)(?:[ _]?(?:list|form|text))?"
    r"|vocab(?:ulary)?|spelling|token|wort|wörter|mots?|palabras?|parola|woord|palavra|ord"
    r"|kelime|słowo|слово|λέξη|מילה",
    re.IGNORECASE,
)
_OTHER_COLUMN = re.compile(
    r"#|n|id|no\.?|(?:word[ _])?(?:count|freq\w*|rank|length|type|class)|number|index|score|points"
    r"|def(?:inition)?s?|meanings?|pos|part[ _]of[ _]speech|notes?|translation|examples?|sentence"
    r"|clue|hint|category|level|week|date|description|front|back|english|spanish|french|german",
    re.IGNORECASE,
)
PART_OF_SPEECH = re.compile(
    r"(?:n|v|a|r|noun|verb|adj(?:ective)?|adv(?:erb)?|pron(?:oun)?|prep(?:osition)?"
    r"|conj(?:unction)?|det(?:erminer)?|interj(?:ection)?|article)\.?",
    re.IGNORECASE,
)
_NO_VALUE = re.compile(r"n/?a|nan|null|none|\W+", re.IGNORECASE)
_DEFINITION = re.compile(r"(?:an?|the|to) |(?:\S+ ){4}", re.IGNORECASE)
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_TOTAL = re.compile(
    r"[\W\d]*+((?:grand |sub)?totals?|sum|average|mean|summe|gesamt|totale|totaal)"
    r"(?: words| count)?(?:[\W\d]|words)*+",
    re.IGNORECASE,
)


def names_words(cell: str) -> bool:
    return _WORD_COLUMN.fullmatch(cell) is not None


def names_column(cell: str) -> bool:
    return names_words(cell) or _OTHER_COLUMN.fullmatch(cell) is not None


def is_header(row: list[str], below: list[list[str]]) -> bool:
    """Whether `row` names the columns under it. `word,noun` and `word,12` are entries."""
    filled = [cell for cell in row if cell]
    if not filled or not below or any(cell[0].isdigit() for cell in filled):
        return False
    columns = [[each[at] for each in below if each[at:] and each[at]] for at in range(len(row))]
    if len(filled) == 1:  # R and pandas leave the column of row numbers unnamed
        return not row[0] and len(columns[0]) == len(below) and _are_numbers(columns[0])
    if all(map(names_column, filled)):
        return True
    pairs = [(cell, column) for cell, column in zip(row, columns, strict=True) if cell and column]
    if any(cell in column and not names_column(cell) for cell, column in pairs):
        return False
    if any(_are_numbers(column) and not _NO_VALUE.fullmatch(cell) for cell, column in pairs):
        return True
    if any(_DEFINITION.match(cell) or PART_OF_SPEECH.fullmatch(cell) for cell in filled):
        return False
    stands_out = all(cell[0].isupper() for cell in filled) and all(
        share(str.islower, column) > 0.8 for _, column in pairs
    )
    return any(map(names_words, filled)) or stands_out


def _are_numbers(column: list[str]) -> bool:
    return share(lambda cell: cell.lstrip("-$")[:1].isdigit(), column) > 0.9


def without_totals(text: str, report: Report) -> str:
    """`text` without its last rows, if they add up the others. `total` is also a word."""
    for _ in range(3):
        end = len(text.rstrip(" \t\n,;"))
        start = text.rfind("\n", 0, end) + 1
        line = text[start : start + 200].partition("\n")[0]
        total = _TOTAL.fullmatch(line) if end - start < 200 else None
        if total is None or not _adds_up(total, text[:start]):
            break
        report.skip("total", total[0])
        text = text[:start]
    return text


def _adds_up(total: re.Match[str], above: str) -> bool:
    sample = sample_of(above)
    numbers = [float(number) for number in _DIGITS.findall(total[0])]
    if not sample or is_word(total[0]):
        return False
    is_set_apart = not above[:-1].rpartition("\n")[2].strip(" \t,;") and above.count("\n\n") < 2
    entries = map(undecorated, sample[1:] or sample)  # the first of several may be a heading
    words = [word for entry in entries for word in re.findall(r"[^\W\d]+", entry)[:1]]
    if is_set_apart or share(lambda word: _case(word) == _case(total[1]), words or [""]) < 0.5:
        return True
    rows = [found for line in sample if (found := list(map(float, _DIGITS.findall(line))))]
    columns = [[row[at] for row in rows if row[at:]] for at in range(4)]
    if len(rows) < 2 or not numbers:
        return bool(numbers) != bool(rows)
    if above.count("\n") > 2 * len(sample):  # the sample's sum can only be less
        return any(max(numbers) > sum(column) > 0 for column in columns[len(rows[-1]) - 1 :][:1])
    return any(
        abs(sum(column) - number) < 0.01 for column in columns if column for number in numbers
    )


def _case(word: str) -> tuple[bool, bool]:
    return word[:1].isupper(), word.isupper()
