"""Random steps through the page, after each of which all that was entered must still be there."""

from dataclasses import dataclass, replace
from random import Random

import pytest
from playwright.sync_api import expect

import boggle

from ..samples import CLASSROOM
from .pages import Visitor

STEPS = 24
GAMES = {"Boggle": "classic", "Word Hunt": "wordhunt", "Ruzzle": "ruzzle", "Wordament": "wordament"}
SCORES_BONUSES = ("Ruzzle", "Wordament")
LISTS = {"enable": "ENABLE", "common": "Everyday English"}


@dataclass(frozen=True)
class Entered:
    letters: str = CLASSROOM.replace("/", "")
    doubled: frozenset = frozenset({(0, 0)})
    game: str = "Ruzzle"
    words: str = "enable"
    shortest: int = 3


def check(visitor, entered):
    board = "/".join(entered.letters[at : at + 4] for at in range(0, 16, 4))
    doubled = entered.doubled if entered.game in SCORES_BONUSES else ()
    solution = boggle.solve(
        board,
        GAMES[entered.game],
        entered.words,
        min_length=entered.shortest,
        bonus=",".join(f"r{row}c{column}:dw" for row, column in doubled) or None,
    )
    visitor.sees_tiles(board)
    expect(visitor.game_button).to_contain_text(f"{entered.game} 4×4 {LISTS[entered.words]}")
    expect(visitor.page.locator(".die [data-bonus]")).to_have_count(len(doubled))
    visitor.sees(len(solution.words), solution.score)


@pytest.mark.own_python  # so that some steps come before it has started
@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_that_was_entered_is_lost(phone, seed):
    random = Random(seed)
    visitor = phone.open(f"#board={CLASSROOM}&bonus=r0c0:dw&rules=ruzzle&min-length=3&dict=enable")
    history = [Entered()]

    def on_a_tile(key):
        row, column = random.randrange(3), random.randrange(4)
        visitor.tile(row, column).tap()
        visitor.tap_keys([key, "Done"])
        return row, column

    def type_a_letter(now):
        row, column = on_a_tile(letter := random.choice("aeirst"))
        at = row * 4 + column
        return replace(now, letters=now.letters[:at] + letter + now.letters[at + 1 :])

    def toggle_a_bonus(now):
        if now.game not in SCORES_BONUSES:
            return type_a_letter(now)
        return replace(now, doubled=now.doubled ^ {on_a_tile("DW: Double word")})

    def choose_a_game(now):
        visitor.choose_game(f"{(game := random.choice(list(GAMES)))} 4×4")
        return replace(now, game=game)

    def choose_a_list(now):
        visitor.set_option("Word list", words := random.choice(list(LISTS)))
        return replace(now, words=words)

    def leave_a_sheet_by_back(now):
        visitor.open_setup()
        visitor.dialog.get_by_label("Shortest word").fill(str(shortest := random.randint(3, 4)))
        visitor.page.go_back()
        expect(visitor.dialog).to_have_count(0)
        return replace(now, shortest=shortest)

    def clear_and_undo(now):
        visitor.button("New board").tap()
        visitor.button("Undo").tap()
        del history[:-1]  # the empty board is now the step before
        return now

    def go_back(now):
        if len(history) > 1:
            visitor.page.go_back()
            history.pop()
        return history[-1]

    def reload(now):
        visitor.page.reload()
        return now

    def open_a_second_tab(now):
        nonlocal visitor
        link, visitor = visitor.page.url, Visitor(visitor.page.context, visitor.url)
        visitor.page.goto(link)
        del history[:-1]
        return now

    usual = [type_a_letter, toggle_a_bonus, choose_a_game, choose_a_game, go_back, go_back]
    rare = [choose_a_list, leave_a_sheet_by_back, clear_and_undo, reload, open_a_second_tab]
    steps = [*rare, *random.choices(usual + rare[:2], k=STEPS - len(rare))]
    random.shuffle(steps)
    for step in steps:
        print(step.__name__)
        if (entered := step(history[-1])) != history[-1]:
            history.append(entered)
        check(visitor, entered)
    assert visitor.faults == []
