"""From a request to the core's objects. What is kept here saves time, and changes no answer."""

import re
from collections.abc import Generator
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING, NotRequired, TypeAlias, TypedDict, TypeVar

from ..model.board import Board
from ..model.errors import BoardError, OptionError, WordListError
from ..model.language import Language, get_language
from ..model.limits import MAX_PAGE_TILES
from ..model.rules import Rules, get_rules
from ..model.wording import t
from ..reading.boards import read_board
from ..reading.word_lists import firsts_of_pairs
from ..search.solution import Solution
from ..search.solver import Search
from ..words.catalogue import BUNDLED, EVERYDAY_DICTIONARY
from ..words.dictionary import Dictionary, load_dictionary
from ..words.packing import is_packed

if TYPE_CHECKING:  # a first visit need not wait for it
    from ..lab.tree_search import Recording

Game = TypedDict(
    "Game",
    {
        "board": str,
        "rules": str,
        "dict": str,
        "list": NotRequired[str],
        "bonus": NotRequired[str],
        "values": NotRequired[str],
        "language": NotRequired[str],
        "neighbours": NotRequired[str],
        "min-length": NotRequired[str],
        "max-length": NotRequired[str],
        "q": NotRequired[str],
        "accents": NotRequired[str],
        "proper-nouns": NotRequired[str],
        "family-safe": NotRequired[str],
        "accepts": NotRequired[str],
        "refuses": NotRequired[str],
    },
)
"""The keys of a link, as it writes them. The last two are in no link: they are the words, joined
by commas, on which the visitor's own game differs from the list."""


class Asked(TypedDict):
    """A request about a game. Its search may take `seconds` in all, by default SEARCH_SECONDS."""

    game: Game
    seconds: NotRequired[float]


class Fraction(TypedDict):
    fraction: float


_Progress = TypeVar("_Progress")
_Reply = TypeVar("_Reply")
Steps: TypeAlias = Generator[_Progress | None, None, _Reply]

SEARCH_SECONDS = 10
_SLICE_SECONDS = 0.004
_KEPT_FILES = 4
_KEPT_DICTIONARIES = 2
# Nodes are cheap to build again, and WebAssembly memory is never given back.
_MAX_IDLE_NODES = 25_000


class FileNeeded(Exception):
    """The page is to send the file with this key, and ask again."""


class Workbench:
    def __init__(self) -> None:
        self._files: dict[str, tuple[str, bytes]] = {}
        self._dictionaries: dict[tuple[str | None, ...], Dictionary] = {}
        self._amended: tuple[object, Dictionary] | None = None
        self._latest: _TimedSearch | None = None
        self.recorded: tuple[object, Recording] | None = None
        """The search being watched, and what it was asked with, so that a step costs nothing."""

    def add_file(self, key: str, name: str, data: bytes) -> None:
        self._files.pop(key, None)
        self._files[key] = (name, data)
        for old in list(self._files)[:-_KEPT_FILES]:
            del self._files[old]

    def forget_notes(self) -> None:
        """A snapshot is made in English, so a list in it that has notes must be read again."""
        self._dictionaries = {key: it for key, it in self._dictionaries.items() if not it.notes}
        self._latest = self._amended = None

    def file(self, key: str) -> tuple[str, bytes]:
        """A file's name and bytes."""
        if key not in self._files:
            raise FileNeeded(key)
        return self._files[key]

    def take_file(self, key: str) -> bytes:
        """A file that was sent for one request, and is not kept."""
        _, data = self.file(key)
        del self._files[key]
        return data

    def language(self, game: Game) -> Language:
        """Known without the word list, so that a board can be drawn before that arrives."""
        implied = BUNDLED[game["dict"]].language if game["dict"] in BUNDLED else None
        language = get_language(game.get("language") or implied, game.get("accents"))
        if language.is_undecided and not game["board"].isascii():
            with suppress(BoardError):  # reported later, when the board itself is read
                board = read_board(game["board"], language=language, limit=MAX_PAGE_TILES)
                return language.decided_by(board.tiles)
        return language

    def rules(self, game: Game) -> Rules:
        def part(name: str, text: str | None) -> int | None:
            return None if text is None else number(name, text)

        return get_rules(
            game["rules"],
            neighbours=part(t("Neighbours"), game.get("neighbours")),
            min_length=part(t("The shortest word"), game.get("min-length")),
            max_length=part(t("The longest word"), game.get("max-length")),
            q=game.get("q"),
            language=self.language(game),
            values=game.get("values"),
        )

    def board(self, game: Game) -> Board:
        """As written: `played_by` gives its Q's."""
        board = read_board(game["board"], language=self.language(game), limit=MAX_PAGE_TILES)
        return board.with_bonus(game.get("bonus"))

    def dictionary(self, game: Game) -> Dictionary:
        options = ("dict", "language", "accents", "proper-nouns", "family-safe")
        key = tuple(map(str, map(game.get, options)))
        if key not in self._dictionaries:
            # Room is made first, since it is the peak that WebAssembly never gives back.
            for old in list(self._dictionaries)[: 1 - _KEPT_DICTIONARIES]:
                del self._dictionaries[old]
            self._dictionaries[key] = self._load(game)
        self._dictionaries[key] = dictionary = self._dictionaries.pop(key)
        dictionary = dictionary.decided_by(self.language(game).alphabet)
        accepted, refused = game.get("accepts", ""), game.get("refuses", "")
        if not (accepted or refused):
            return dictionary
        if self._amended is None or self._amended[0] != (dictionary, accepted, refused):
            amended = dictionary.amended(re.findall("[^,]+", accepted), refused.split(","))
            self._amended = (dictionary, accepted, refused), amended
        return self._amended[1]

    def _load(self, game: Game) -> Dictionary:
        name, data = self.file(game["dict"])
        if not is_packed(data):
            self.file(EVERYDAY_DICTIONARY)  # asked for first, or a long list would be read twice
        load = partial(
            load_dictionary,
            name=game["dict"] if is_packed(data) else name,
            accents=game.get("accents"),
            language=game.get("language"),
            proper_nouns=game.get("proper-nouns") != "no",
        )
        try:
            dictionary = load(data)
        except WordListError:
            # A list that was stored must open, even if a file like it would now be refused.
            if not (game["dict"].startswith("own-") and (words := firsts_of_pairs(data))):
                raise
            dictionary = load(words)
        if lender := dictionary.borrows_common_from:
            dictionary.borrow_common(load_dictionary(self.file(lender)[1]))
        return dictionary.family_safe() if _is_on(game.get("family-safe", "no")) else dictionary

    def set_up(self, game: Game) -> tuple[Board, Rules, Dictionary]:
        """All that a search takes. Only the list itself can say which letters are one in it."""
        board, rules, dictionary = self.board(game), self.rules(game), self.dictionary(game)
        return board.spelled_in(dictionary.language), rules, dictionary

    def solution(self, request: Asked) -> Steps[Fraction, Solution]:
        """The game's words. If the time runs out, a request for more goes on from there."""
        game, seconds = request["game"], request.get("seconds", SEARCH_SECONDS)
        latest = self._latest
        if latest is None or latest.game != game or latest.has_overrun(seconds):
            board, rules, dictionary = self.set_up(game)
            if dictionary.nodes_built > _MAX_IDLE_NODES:
                dictionary.forget()
            self.recorded = None
            self._latest = latest = _TimedSearch(game, Search(board, rules, dictionary))
        return (yield from latest.run(seconds))


class _TimedSearch:
    """A search, and the time that it has had."""

    def __init__(self, game: Game, search: Search) -> None:
        self.game = game
        self._search = search
        self._allowed = self._spent = 0.0
        self._solution: Solution | None = None

    def has_overrun(self, seconds: float) -> bool:
        """Whether it knows more than a search of `seconds` would."""
        return seconds < min(self._allowed, self._spent)

    def run(self, seconds: float) -> Steps[Fraction, Solution]:
        self._allowed = max(self._allowed, seconds)
        while self._spent < seconds and not self._search.complete:
            start, self._solution = perf_counter(), None
            self._search.advance(_SLICE_SECONDS)
            self._spent += perf_counter() - start
            yield {"fraction": self._search.progress}
        if self._solution is None:
            self._solution = self._search.solution()
        return self._solution


def _is_on(text: str) -> bool:
    """Anything but a plain no, so that a slip in a link errs on the safe side."""
    return text.lower() not in ("no", "false", "off", "0")


def number(name: str, text: str) -> int:
    """A whole number that the user typed."""
    try:
        return int(text)
    except ValueError:
        # Translators: {name} is a field's label, such as "The seed".
        message = t("{name}: use a whole number, not {value}.", name=name, value=repr(text))
        raise OptionError(message) from None
