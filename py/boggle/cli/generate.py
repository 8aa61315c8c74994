"""`boggle generate`."""

from datetime import date
from random import Random

import click
from click.core import ParameterSource

from ..making import daily
from ..making.generate import SOURCES, Roller, has_dice, random_board, read_size, rolled_in
from ..making.puzzle import board_with_words, filler_language, read_words
from ..model.board import Board
from ..model.errors import OptionError
from ..model.pausing import finish
from ..model.rules import name_rules_with_values
from ..model.wording import excerpt, plural
from ..reading.pasted import read_pasted
from ..words.catalogue import names_a_bundled_list
from ..words.dictionary import load_dictionary
from .files import write_output
from .options import Game, game_options, output_option, size_option
from .streams import tell


@click.command()
@size_option
@click.option("--source", type=click.Choice(SOURCES), default="frequency")
@click.option("--seed", type=int, help="The same seed gives the same board.")
@click.option("--min-words", type=click.IntRange(0), default=0, help="Skip boards with fewer.")
@click.option("--words", metavar="A,B,…", help="Words that the board must hold.")
@click.option(
    "--daily",
    "day",
    metavar="[YYYY-MM-DD]",
    is_flag=False,
    flag_value="today",
    help="That day's board, or today's.",
)
@output_option
@game_options()
def generate(
    game: Game,
    size: str,
    source: str,
    seed: int | None,
    min_words: int,
    words: str | None,
    day: str | None,
    output: str | None,
) -> None:
    """Print a random board: a size line, then its rows."""
    shape, random = read_size(size), Random(seed)
    if game.bonus and not game.rules.scoring.values and day is None:  # a day takes no --rules
        raise OptionError(
            f"The {game.rules.name} rules have no letter values, so they take no bonuses. "
            f"Add --rules {name_rules_with_values()}, here and when you solve the board."
        )
    if day is not None:
        _refuse_beside("--daily", "size", "source", "seed", "min_words", "words")
        _refuse_beside("--daily", "rules", "neighbours", "min_length")
        board = _of_the_day(game, date.today() if day == "today" else daily.read_date(day))
    elif words is not None:
        _refuse_beside("--words", "source", "min_words")
        board = _with_words(game, words, shape if _was_given("size") else None, random)
    else:
        language = rolled_in(game.language, is_seeded=seed is not None)
        if min_words or game.word_list or game.family_safe:
            tell(game.dictionary().notes)
            dictionary = game.dictionary().decided_by(language.alphabet)
            language = dictionary.language
            board = finish(
                Roller(shape, source, random, game.rules, dictionary).with_words(min_words)
            )
        else:
            board = random_board(shape, random, source, language)
        if source == "dice" and not has_dice(shape, language):
            tell(
                ["This language has no dice for this size, so the letters were drawn by frequency."]
            )
        if language.is_undecided:
            tell(["For a board with Ä, Ö and Ü, and more words, add --accents keep."])
    write_output(board.with_bonus(game.bonus).to_file(), output)


def _of_the_day(game: Game, day: date) -> Board:
    if game.word_list and not names_a_bundled_list(game.word_list):
        raise OptionError("--daily does not go with your own list. Give --dict a bundled one.")
    words = load_dictionary(daily.word_list(game.language.code))
    board = finish(daily.daily_board(day, words))
    if accents := daily.accents_of(board, words.language):
        tell([f"This board is played with --dict {words.name} --accents {accents}."])
    return board


def _with_words(game: Game, text: str, size: tuple[int, int] | None, random: Random) -> Board:
    spellings = read_words(text, game.language)
    dictionary, words = game.dictionary().decided_by(spellings), list(spellings)
    tell(dictionary.notes)
    if changed := [f"{it} → {word}" for word, it in spellings.items() if it != word]:
        tell([f"Some words are traced with other letters: {', '.join(changed)}."])
    if headings := read_pasted(text, from_teacher=True).headings:
        skipped = plural(len(headings), "heading")
        tell([f"Skipped {skipped}, such as {excerpt(headings[0])}. If it holds words, use commas."])
    language = filler_language(words, dictionary)
    unsafe = dictionary.unsafe if game.family_safe else None
    board = finish(board_with_words(words, size, random, game.rules, language, unsafe))
    if unlisted := [word for word in words if word not in dictionary]:
        tell([f"The board holds {', '.join(unlisted)}, which the {dictionary.name} list lacks."])
    return board


def _was_given(name: str) -> bool:
    return click.get_current_context().get_parameter_source(name) != ParameterSource.DEFAULT


def _refuse_beside(flag: str, *names: str) -> None:
    for option in click.get_current_context().command.params:
        if option.name in names and _was_given(option.name):
            raise OptionError(f"{flag} does not go with {option.opts[0]}. Leave one out.")
