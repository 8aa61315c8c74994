"""The options that several commands share."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

import click

from ..model.board import Board
from ..model.errors import BoggleError
from ..model.language import ACCENTS
from ..model.limits import MAX_BOARD_BYTES
from ..model.rules import DEFAULT_RULES, RULESETS, Rules, get_rules
from ..reading.boards import read_board
from ..words.dictionary import BUNDLED, DEFAULT_DICTIONARY, Dictionary, load_dictionary
from .files import check_writable, read_input

Command = Callable[..., int | None]


@dataclass(frozen=True)
class Game:
    """The rules and word list that the options chose."""

    rules: Rules
    word_list: str | None
    accents: str
    proper_nouns: bool

    def dictionary(self) -> Dictionary:
        source = DEFAULT_DICTIONARY if self.word_list is None else self.word_list
        dictionary = load_dictionary(source, accents=self.accents, proper_nouns=self.proper_nouns)
        dictionary.accents = self.accents
        return dictionary

    def board(self, file: str | None, text: str | None) -> Board:
        if file is not None and text is not None:
            raise BoggleError("Two boards were given. Use either a file or --board.")
        if text is None:
            source = read_input(file or "-", "the board file", MAX_BOARD_BYTES)
        else:
            # In a locale that is not UTF-8, Python hands over undecodable bytes as surrogates.
            source = os.fsencode(text) if os.name == "posix" else text.encode(errors="replace")
        return read_board(source, accents=self.accents)


def game_options(default_rules: str = DEFAULT_RULES) -> Callable[[Command], Command]:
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
        click.option("--accents", type=click.Choice(ACCENTS), default="ignore"),
        click.option("--no-proper-nouns", is_flag=True, help="Drop capitalised entries."),
    ]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_game(**values: Any) -> int | None:
            overrides = {key: values.pop(key) for key in ("neighbours", "min_length", "max_length")}
            rules = get_rules(values.pop("rules"), q=values.pop("q"), **overrides)
            word_list, accents = values.pop("word_list"), values.pop("accents")
            return command(
                Game(rules, word_list, accents, not values.pop("no_proper_nouns")), **values
            )

        decorated: Command = with_game
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


def format_option(*formats: str) -> Callable[[Command], Command]:
    return click.option("--format", "file_format", type=click.Choice(formats), default=formats[0])


def writable(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    check_writable(name)
    return name


output_option = click.option(
    "-o", "--output", metavar="FILE", callback=writable, help="Write here, not to standard output."
)
board_option = click.option("--board", "text", metavar="TEXT", help="Such as scvs/alta/nfdt/gtam.")
time_limit_option = click.option(
    "--time-limit", type=float, metavar="SECONDS", help="Stop with the words so far, and exit 3."
)
