"""The options that several commands share."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from typing import Any

import click

from ..model.board import Board
from ..model.errors import BoggleError
from ..model.language import ACCENTS, Language, get_language
from ..model.rules import DEFAULT_RULES, RULESETS, Rules, get_rules, name_rules_with_values
from ..picture import is_picture, read_picture
from ..reading.boards import read_board
from ..words.catalogue import BUNDLED, DEFAULT_DICTIONARY, names_a_bundled_list
from ..words.dictionary import Dictionary, load_dictionary
from .files import check_writable, read_board_file
from .streams import tell

Command = Callable[..., int | None]


@dataclass(frozen=True)
class Game:
    """The rules and word list that the options chose."""

    rules: Rules
    word_list: str | None
    language: Language
    """As named, or as a bundled list implies."""
    names_language: bool
    accents: str | None
    proper_nouns: bool
    family_safe: bool
    bonus: str | None

    def dictionary(self) -> Dictionary:
        return self._dictionary

    @cached_property
    def _dictionary(self) -> Dictionary:
        code = self.language.code
        if self.word_list is None and code in BUNDLED:
            tell([f"The standard list is English. For {self.language.name}, add --dict {code}."])
        return load_dictionary(
            DEFAULT_DICTIONARY if self.word_list is None else self.word_list,
            accents=self.accents,
            language=self.language.code if self.names_language else None,
            proper_nouns=self.proper_nouns,
            family_safe=self.family_safe,
        )

    def board(self, file: str | None, text: str | None) -> Board:
        if file is not None and text is not None:
            raise BoggleError("Two boards were given. Use either a file or --board.")
        if text is None:
            source = read_board_file(file or "-")
            if is_picture(source):
                return self._pictured(read_picture(source, language=self.language).board)
        else:
            # In a locale that is not UTF-8, Python hands over undecodable bytes as surrogates.
            source = os.fsencode(text) if os.name == "posix" else text.encode(errors="replace")
        return read_board(source, language=self.language).with_bonus(self.bonus)

    def _pictured(self, board: Board) -> Board:
        """Badges are only what the reader saw, so they give way to the options."""
        board = board.spelled_in(self.language)
        if board.bonus and not self.rules.scoring.values:
            note = f"The picture's bonuses count only with --rules {name_rules_with_values()}."
            board = replace(board, bonus=(), notes=(*board.notes, note))
        return replace(board, bonus=()).with_bonus(self.bonus) if self.bonus else board


def game_options(
    default_rules: str = DEFAULT_RULES, bonus: bool = True
) -> Callable[[Command], Command]:
    """Adds the options for rules and word list, and passes them on as one `game`."""
    options = [
        click.option("--rules", type=click.Choice(list(RULESETS)), default=default_rules),
        click.option(
            "--dict",
            "word_list",
            metavar="NAME|PATH",
            help=f"A file, or {', '.join(BUNDLED)}.",
        ),
        click.option(
            "--neighbours", "--neighbors", type=int, metavar="4|8", help="4: no diagonals."
        ),
        click.option("--min-length", type=int, help="Letters in the shortest word."),
        click.option("--max-length", type=int, help="Letters in the longest word."),
        click.option("--q", type=click.Choice(["q", "qu"]), help="What a lone Q tile reads as."),
        accents_option,
        click.option("--values", metavar="LETTERS", help="Corrected values, such as d:2,k:4."),
        click.option("--no-proper-nouns", is_flag=True, help="Drop capitalised entries."),
        click.option("--language", metavar="CODE", help="Which letters are one: es, sv, tr…"),
        click.option("--family-safe", is_flag=True, help="Leave offensive words out of the game."),
    ]
    if bonus:
        options.append(click.option("--bonus", metavar="MARKS", help="Such as r0c1:dl,r2c2:tw."))

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_game(**values: Any) -> int | None:
            return command(_take_game(values), **values)

        decorated: Command = with_game
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


def _take_game(values: dict[str, Any]) -> Game:
    """Takes the game's options out of `values`."""
    word_list, named = values.pop("word_list"), values.pop("language")
    implied = BUNDLED[word_list].language if names_a_bundled_list(word_list) else None
    language = get_language(named or implied, values["accents"])
    parts = ("neighbours", "min_length", "max_length", "q", "values")
    overrides = {key: values.pop(key) for key in parts}
    return Game(
        get_rules(values.pop("rules"), language=language, **overrides),
        word_list,
        language,
        names_language=bool(named),
        accents=values.pop("accents"),
        proper_nouns=not values.pop("no_proper_nouns"),
        family_safe=values.pop("family_safe"),
        bonus=values.pop("bonus", None),
    )


def format_option(*formats: str) -> Callable[[Command], Command]:
    return click.option("--format", "file_format", type=click.Choice(formats), default=formats[0])


def writable(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    check_writable(name)
    return name


output_option = click.option(
    "-o", "--output", metavar="FILE", callback=writable, help="Write here, not to standard output."
)
accents_option = click.option(
    "--accents", type=click.Choice(ACCENTS), help="keep: é is not e. spell: ä is ae."
)
board_option = click.option("--board", "text", metavar="TEXT", help="Such as scvs/alta/nfdt/gtam.")
time_limit_option = click.option(
    "--time-limit", type=float, metavar="SECONDS", help="Stop with the words so far, and exit 3."
)
size_option = click.option(
    "--size", default="4", metavar="K|RxC", help="A side, or rows x columns."
)
