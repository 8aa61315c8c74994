import pytest

import boggle

from ..samples import CLASSROOM


def test_a_solution_has_a_length_and_words_and_is_true_even_with_none(enable):
    result = boggle.solve(CLASSROOM, "orthogonal", enable)
    assert (len(result), list(result)) == (19, result.words)
    assert boggle.solve("xx/zz", dictionary=enable)  # as programs of earlier releases expect


def test_common_words_are_told_from_rare_ones(enable):
    assert [enable.is_common(word) for word in ("cat", "atma", "zzzz")] == [True, False, False]
    mine = boggle.load_dictionary(["мой"])
    assert [mine.is_common(word) for word in ("мой", "дом")] == [True, False]


def test_a_generated_board_repeats_and_has_its_words():
    board = boggle.generate_board(4, source="dice", seed=42, min_words=200)
    assert board == boggle.generate_board((4, 4), source="dice", seed=42, min_words=200)
    assert len(boggle.solve(board)) >= 200
    assert boggle.generate_board("2x3").height == 2


def test_a_round_is_scored():
    result = boggle.score_round(
        CLASSROOM, {"ann": ["atlas", "dam", "zebra"], "bo": "dam", "cy": []}
    )
    assert [(each.name, each.score) for each in result.players] == [
        ("ann", 2),
        ("bo", 0),
        ("cy", 0),
    ]
    assert [word["status"] for word in result.players[0].words] == ["ok", "shared", "not_on_board"]
    assert (result.winners, result.complete) == (["ann"], True)


@pytest.mark.parametrize(
    "call",
    [
        lambda: boggle.generate_board(0),
        lambda: boggle.generate_board(4, source="bag"),
        lambda: boggle.generate_board(4, seed=[]),
        lambda: boggle.generate_board(4, min_words="many"),
        lambda: boggle.score_round(CLASSROOM, ["dam"]),
        lambda: boggle.score_round(CLASSROOM, {"ann": [1]}),
    ],
)
def test_bad_input_raises_the_librarys_own_error(call):
    with pytest.raises(boggle.BoggleError):
        call()


def test_german_boards_get_umlauts_unless_there_is_a_seed_as_on_the_command_line():
    assert set(boggle.generate_board(100, dictionary="de").tiles) >= set("äöü")
    assert boggle.generate_board(100, seed=7, dictionary="de").to_line().isascii()
