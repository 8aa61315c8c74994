"""One word a line, perhaps with a number or bullet before it and a definition after it."""

import re
from dataclasses import dataclass

from ...model.wording import excerpt, t
from ..text import unquote
from . import headings
from .entries import MARKER, Batches, Report, is_word, line_by_line, sample_of, share, undecorated

_NUMBER = r"[-+#]?\d[\d.,eE%+-]*+"
# These mark an entry only where most lines have one: `7 up` and `-ing` are entries as they stand.
_WEAK_MARKER = re.compile(
    rf"(?:{_NUMBER}\s++(?:[-–—:]\s++)?)++(?=\D)|\d++[-,;](?=[^\W\d])|\d++(?:st|nd|rd|th)\s++"
    r"|\[\d++\]\s*+|(?:[A-Z]|[IVX]{2,4})[.)]\s++|o\s++|-(?=\w)|\*(?=\w++$)|[\u2190-\u2bff\U0001f300-\U0001faff]\s*+"
)
_DIVIDER = re.compile(
    rf"[\t,;|]|\s(?:\s|[#(\[{{<=/\"]|[-–—:~>→]++\s|[-–—]|{_NUMBER}(?:\s|$)|[a-z]{{1,5}}\.(?:\s|$))"
    r"|[:=—→]|[–-]\s|\.{3}"
)
_WORD_AND_COUNT = re.compile(r"([^\W\d_]++) \d++$")  # frequency lists are long: a short cut
_TIGHT_DIVIDER = re.compile(r"[-–/(\[.*\\@#_~+^<>{]")
_LABEL = re.compile(
    r"(?:name|date|title|notes?|source|author|class|teacher|directions|instructions)\s*:"
    r"|(?:week|list|unit|lesson|level|grade|year|set|group|part|chapter|page|day|term) #?\d+\b",
    re.IGNORECASE,
)
_UNDERLINED = re.compile(r"(?<![^\n]\n)^(.++)\n(?:={3,}+|-{3,}+) *+$", re.MULTILINE)
_RULE = re.compile(r"[-=*_ ]{3,}")
_HANDMADE = 30_000  # characters; headings are looked for only in a list as short


def read(text: str, report: Report) -> Batches:
    text = headings.without_totals(text, report)
    if len(text) < _HANDMADE:
        text = _without_section_names(text, report)
    sample = [line.strip() for line in sample_of(text)]
    if len(sample) > 1 and _is_header(sample[0], sample[1:]):
        report.skip("heading", sample[0])
        text = text.replace(sample.pop(0), "", 1)
    elif len(sample) > 2 and len(text) < _HANDMADE and _could_be_title(sample[0], sample[1:]):
        report.notes.append(
            t(
                "{text} was read as a word. If it is a heading, put # before it.",
                text=excerpt(sample[0]),
            )
        )
    style = _Style.of(sample)
    return line_by_line(text, lambda line: style.entry_of(line, report))


@dataclass(frozen=True)
class _Style:
    """What most lines of a list have in common, which settles what the doubtful ones mean."""

    is_marked: bool
    """Entries have a number or a bullet, so a line without one is a heading."""
    has_counts: bool
    is_in_capitals: bool
    is_capitalised: bool
    divider: re.Pattern[str] | None
    """What follows the word here, although elsewhere it is part of an entry: `ice cream`."""

    @classmethod
    def of(cls, sample: list[str]) -> "_Style":
        marked = [line for line in sample if _is_marked(line)]
        is_marked = len(marked) > sum(map(is_word, sample)) / 2 and len(marked) > len(sample) / 5
        is_marked = is_marked and (len(marked) > 1 or not any(map(is_word, sample)))
        entries = [_unmarked(line) for line in (marked if is_marked else sample)]
        entries = [entry for entry in entries if entry[:1].isalpha()]
        heads = [re.split(r"[\W\d]", entry, maxsplit=1)[0] for entry in entries]
        is_in_capitals = share(str.isupper, heads) > 0.6
        return cls(
            is_marked,
            share(lambda entry: entry[-1].isdigit(), entries) > 0.5,
            is_in_capitals,
            share(str.istitle, heads) > 0.6 and share(is_word, entries) < 0.5,
            _usual_divider(entries, is_in_capitals),
        )

    def entry_of(self, line: str, report: Report) -> str:
        if line.isalpha() and not self.is_marked:
            return line
        if self.has_counts and not self.is_marked and (counted := _WORD_AND_COUNT.match(line)):
            report.counts["columns"] += 1
            return counted[1]
        line = line.strip()
        if _RULE.fullmatch(line) or not line.strip(",;"):
            return ""
        if self._is_heading(line):
            report.skip("heading", line)
            return ""
        entry = _unmarked(line) if self.is_marked else undecorated(line)
        start = entry.find('"', 1) + 1 if entry.startswith('"') else 0
        divider = _DIVIDER.search(entry, start)
        word = unquote(entry[: divider.start()]) if divider else entry
        if self.divider and not is_word(word):
            divider = self.divider.search(word) or divider
            word = unquote(word[: divider.start()]) if divider else word
        if not divider or not is_word(word):
            return word or line
        rest = entry[divider.start() :].strip(" \t,;")
        report.counts["columns"] += bool(rest) and not rest.startswith("#")
        return word

    def _is_heading(self, line: str) -> bool:
        if self.is_marked:
            return not _is_marked(line) and not (line.isalpha() and line.islower())
        if line.endswith(":"):
            return True
        if self.is_in_capitals and self.divider and not line.split()[0].isupper():
            return line[0].isalpha() and " " in line
        label = _LABEL.match(line)
        if label is None or (self.is_capitalised and label[0].endswith(":")):
            return False
        if label[0].endswith(":"):
            return line.split(":")[0].istitle()
        return not self.has_counts and not line.islower()


def _is_marked(line: str) -> bool:
    marker = MARKER.match(line) or _WEAK_MARKER.match(line)
    return marker is not None and marker.end() < len(line)


def _unmarked(line: str) -> str:
    marker = _WEAK_MARKER.match(line)
    return undecorated(line[marker.end() :] if marker else line)


def _usual_divider(entries: list[str], is_in_capitals: bool) -> re.Pattern[str] | None:
    heads = [_DIVIDER.split(entry, maxsplit=1)[0] for entry in entries]
    undivided = [head for head in heads if not is_word(head)]
    if is_in_capitals and share(re.compile(r"\S+ .*[a-z]").match, entries) > 0.3:
        # CAT a small pet; but ICE CREAM a dessert
        return re.compile(r" (?![A-Z]{2,}(?: [a-z]|$))") if undivided else None
    if len(undivided) < max(2, 0.6 * len(entries)):
        return None
    if share(lambda head: _TIGHT_DIVIDER.search(head.split()[0]), undivided) > 0.9:
        hyphenated = share(re.compile(r"[^\W\d]+(?:-[^\W\d]+)+").fullmatch, undivided)
        return _TIGHT_DIVIDER if hyphenated < 0.5 else None
    return re.compile(" ") if share(_reads_as_definition, entries) >= 0.5 else None


def _reads_as_definition(entry: str) -> bool:
    """Two plain words are more likely a phrase."""
    _, *rest = entry.split()
    if len(rest) != 1:
        return len(rest) > 1 and not rest[-1].istitle()  # not New York City
    return bool(headings.PART_OF_SPEECH.fullmatch(rest[0])) or not is_word(rest[0])


def _is_header(line: str, below: list[str]) -> bool:
    """Whether `line` is like `rank word count`, or is `Word` over words in another case."""
    if is_word(line):
        is_alike = share(lambda other: other[:1].isupper() == line[0].isupper(), below) > 0.2
        lower = [other.lower() for other in below]
        breaks_order = len(set(lower)) > 2 and lower == sorted(lower) and line.lower() > lower[0]
        return headings.names_words(line) and (breaks_order or not (is_alike or line.islower()))
    cells = re.split(r"\s{2,}|\s*[\t,;:|=-]\s*", line)
    cells = cells if len(cells) > 1 else line.split()
    return len(cells) > 1 and all(map(headings.names_column, cells))


def _could_be_title(line: str, below: list[str]) -> bool:
    stands_out = len(line) > 2 and line[0].isupper() and share(str.islower, below) >= 0.8
    return all(map(is_word, [line, *below])) and (stands_out or headings.names_words(line))


def _without_section_names(text: str, report: Report) -> str:
    """Drop the words that head sections: underlined, or set apart from the entries under them."""
    for name in _UNDERLINED.findall(text):
        report.skip("heading", name)
    text = _UNDERLINED.sub("", text)
    sections = [section.strip().split("\n") for section in re.split(r"\n\s*\n", text.strip())]
    names = [lines[0].strip() for lines in sections]
    entries = [line.strip() for lines in sections for line in lines[1:]]
    if len(sections) == 2 and len(sections[0]) == 1 and len(sections[1]) > 1:  # a title
        names, entries = names[:1], sections[1]
    elif len(sections) < 2 or len(entries) < 2 * len(sections):
        return text
    are_over_bullets = all(map(_is_marked, entries))
    stand_out = all(name[:1].isupper() for name in names) and share(str.islower, entries) > 0.9
    if stand_out or are_over_bullets:
        for name in filter(is_word, names):
            report.skip("heading", name)
            text = re.sub(rf"(?m)^[ \t]*{name}[ \t]*$", "", text, count=1)
    return text
