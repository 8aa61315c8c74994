"""A table, from a spreadsheet or Markdown: the column that holds the words is read."""

import re
from collections.abc import Iterator
from itertools import islice

from ...model.wording import excerpt, t, translatable
from ..text import lines_of, unquote
from . import headings
from .entries import Batches, Report, is_word, line_by_line, sample_of, share, undecorated

_DELIMITERS = "\t|;,"
_QUOTED = r'"(?:[^"]|""){0,4000}+"'
_RULE = re.compile(r"[-=+|:\s]*-[-=+|:\s]*")
_WORD_THEN_DEFINITION = re.compile(r"[^\W\d_]++(?::| [-–—=] | ?[(\[]| \d)|[A-Z]{2,}+ .*[a-z]")
_AFTER_WORD = re.compile(r"\s*+[(\[\t].*")
_MOST_TITLES = 12
_MOST_COLUMNS = 60
_MANY_PHRASES = 100


def read(text: str, report: Report) -> Batches | None:
    delimiter = _delimiter(text)
    if delimiter is None:
        return None
    text = _with_cells_on_one_line(text, delimiter)
    sample = [line for line in sample_of(text) if not _RULE.fullmatch(line)]
    rows = [_cells(line, delimiter) for line in sample]
    start, header = _find_start(rows, sample, text)
    body = [row for row in rows[start:] if any(row)]
    if not _has_column_of_words(body, header):
        return None
    for line, row in zip(sample[:start], rows, strict=False):
        if any(row):
            report.skip("heading", line)
    text = headings.without_totals(_after(text, start), report)
    column = choose_column(body, header, report)

    plain_row = re.compile(
        rf"(?:[^{delimiter}\"]*+[{delimiter}]){{{column}}}([A-Za-z]++)[{delimiter}]\w"
    )
    names = set(header)

    def entry_of(line: str) -> str:
        if (plain := plain_row.match(line)) and plain[1] not in names and delimiter != "|":
            report.counts["columns"] += column == 0
            return plain[1]
        cells = _cells(line, delimiter)
        entry = cells[column] if cells[column:] else ""
        if cells == header:
            report.skip("heading", line)
            return ""
        if not entry:  # any text in the row is counted as skipped
            return "" if _RULE.fullmatch(line) or not any(cells) else line + delimiter
        report.counts["columns"] += column == 0 and any(cells[1:])
        return _word_in(entry)

    return line_by_line(text, entry_of)


def choose_column(rows: list[list[str]], header: list[str], report: Report) -> int:
    """The column whose name says so, or else the first with many different words."""
    scores = [_score(column) for column in _columns(rows)]
    named = [at for at, name in enumerate(header) if headings.names_words(name) and scores[at:]]
    likely = [at for at, score in enumerate(scores) if score > max(scores) / 2]
    chosen = [*(at for at in named if scores[at]), *likely, 0][0]
    if chosen:
        name = header[chosen] if header[chosen:] else ""
        if name:
            # Translators: 'word' is a heading that the reader looks for, and stays in English.
            note = translatable(
                "Read the words in column {column}, {name}. To read another, head it 'word'."
            )
        else:
            # Translators: 'word' is a heading that the reader looks for, and stays in English.
            note = translatable(
                "Read the words in column {column}. To read another, head it 'word'."
            )
        report.notes.append(t(note, column=chosen + 1, name=excerpt(name)))
    return chosen


def _columns(rows: list[list[str]]) -> Iterator[list[str]]:
    for at in range(min(max(map(len, rows), default=0), _MOST_COLUMNS)):
        yield [row[at] for row in rows if row[at:] and row[at]]


def _score(column: list[str]) -> float:
    """How many different words a column has. A phrase or a lone letter counts for less."""
    cells = {_word_in(cell) for cell in column if not headings.PART_OF_SPEECH.fullmatch(cell)}
    return sum(
        1 if is_word(cell) and (len(cell) > 1 or not cell.isascii()) else 0.4
        for cell in cells
        if cell.count(" ") < 2 and is_word(re.sub("[ '-]", "", cell))
    )


def _word_in(cell: str) -> str:
    return cell if cell.isalpha() else _AFTER_WORD.sub("", cell) or cell


def _delimiter(text: str) -> str | None:
    sample = sample_of(text)
    for delimiter in filter(text.__contains__, _DELIMITERS):
        if '"' in text:
            sample = sample_of(_with_cells_on_one_line(text[:100_000], delimiter))
        divided = [delimiter in re.sub(_QUOTED, "q", line).strip(" ") for line in sample]
        if delimiter == "\t" and not any("\t" in line.strip() for line in sample):
            continue  # indentation
        if sum(divided) > len(sample) / 2 or (
            len(divided) > 2 and all(divided[len(sample) // 2 :])
        ):
            return delimiter
    return " " if _has_columns_between_spaces(sample) else None


def _has_columns_between_spaces(sample: list[str]) -> bool:
    """Whether all lines start with two words, and are too regular to be phrases."""
    rows = [line.rstrip().split(" ") for line in sample]
    widths, firsts = set(map(len, rows)), [row[0] for row in rows]
    if widths not in ({2}, {3}) or not all(is_word(cell) for row in rows for cell in row[:2]):
        return False
    if len(set(firsts)) <= len(rows) / 2 or all(map(headings.PART_OF_SPEECH.fullmatch, firsts)):
        return True
    # Pairs are phrases, like `ice cream`, unless they are headed, recur or are very many.
    is_headed = any(map(headings.names_words, rows[0] + rows[1]))
    are_records = is_headed or len(set(firsts)) < 0.7 * len(rows) or len(rows) >= _MANY_PHRASES
    return widths == {2} and len(rows) >= 5 and are_records


def _with_cells_on_one_line(text: str, delimiter: str) -> str:
    if '"' not in text:
        return text
    edge = rf"[^{delimiter}\n]"
    return re.sub(rf"(?<!{edge}){_QUOTED}(?!{edge})", lambda cell: cell[0].replace("\n", " "), text)


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == "|":
        line = line.strip().removeprefix("|")
    if '"' in line:
        cells = re.findall(
            rf"(?:^|[{delimiter}])( *{_QUOTED} *(?![^{delimiter}])|[^{delimiter}]*)", line
        )
        cells = ["", *cells[1:]] if line.startswith(delimiter) and cells[0] == "" else cells
    else:
        cells = line.split(delimiter, _MOST_COLUMNS)
    return [cell if cell.isalnum() else undecorated(unquote(cell)) for cell in cells]


def _find_start(rows: list[list[str]], lines: list[str], text: str) -> tuple[int, list[str]]:
    """How many lines come before the first entry, and the columns' names if one gives them."""
    widths = [sum(map(bool, row)) for row in rows]
    for at, row in enumerate(rows[:_MOST_TITLES]):
        if headings.is_header(row, [each for each in rows[at + 1 :] if any(each)]):
            is_only_names = all(map(headings.names_column, filter(None, row)))
            if is_only_names or all(width < max(2, widths[at]) for width in widths[:at]):
                return at + 1, row
    if len(rows) > 1 and re.match(r"\s*+[^\n|]*+\|[^\n]*+\n[ |:]*+--", text):
        return 1, rows[0]  # Markdown
    titles = next((at for at, width in enumerate(widths) if width > 1), 0)
    if 0 < titles <= _MOST_TITLES and all(width != 1 for width in widths[titles:-1]):
        is_set_apart = not widths[titles - 1] or f"{lines[titles - 1]}\n\n" in text[:10_000]
        first = [next(filter(None, row), "") for row in rows]
        is_capitalised = first[0][:1].isupper() and not any(map(str.istitle, first[titles:]))
        if is_set_apart or is_capitalised:
            return titles, []
    return 0, []


def _has_column_of_words(rows: list[list[str]], header: list[str]) -> bool:
    """Definitions have commas too, but do not make columns."""
    columns = list(_columns(rows))
    if header or not columns:
        return bool(columns)
    if share(_WORD_THEN_DEFINITION.match, columns[0]) > 0.5:
        return False
    if share(is_word, columns[0]) >= 0.5:
        return True
    widths = set(map(len, rows))
    if len(widths) > 1 and any(map(is_word, columns[0])):
        return False
    are_phrases = share(lambda cell: cell.count(" ") > 1, columns[0]) * (len(widths) - 1) >= 0.5
    full = (column for column in columns if len(column) > len(rows) / 2)
    return not are_phrases and any(share(is_word, column) > 0.6 for column in full)


def _after(text: str, count: int) -> str:
    """`text` after as many lines, of those that a sample holds."""
    end = 0
    for line in islice((line for line in lines_of(text) if not _RULE.fullmatch(line)), count):
        end = text.index(line, end) + len(line)
    return text[end:]
