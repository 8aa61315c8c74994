import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boggle
from boggle import Board, WordListError, load_dictionary, read_board

TILES = ["a", "b", "q", "u", "qu", "th", "ing", "?", ".", "й", "字", "कि", "ि"]
boards = st.integers(1, 5).flatmap(
    lambda width: st.lists(
        st.tuples(*[st.sampled_from(TILES)] * width), min_size=1, max_size=5
    ).map(lambda rows: Board(sum(rows, ()), width))
)


def sized(board, write_row, line_end="\n"):
    return line_end.join([f"{board.height} {board.width}", *map(write_row, board.rows)])


def box(board):
    rule = "+" + "---+" * board.width
    return sized(board, lambda row: f"{rule}\n| {' | '.join(row)} |") + f"\n{rule}"


FORMS = {
    "link": Board.to_line,
    "classroom": Board.to_file,
    "capitals, CRLF": lambda board: board.to_file().upper().replace("\n", " \r\n\r\n"),
    "UTF-16": lambda board: board.to_file().encode("utf-16"),
    "BOM": lambda board: board.to_file().encode("utf-8-sig"),
    "spaces": lambda board: sized(board, "  ".join),
    "tabs": lambda board: sized(board, "\t".join),
    "CSV": lambda board: sized(board, lambda row: ",".join(f'"{tile}"' for tile in row), "\r\n"),
    "box": box,
    "JSON": lambda board: json.dumps(board.rows, indent=1),
    "Python": lambda board: repr(board.rows),
    "lists": lambda board: board.rows,
}


@pytest.mark.parametrize("form", FORMS)
@given(board=boards)
def test_a_board_reads_back_the_same(form, board):
    assert read_board(FORMS[form](board)) == board


@pytest.mark.parametrize("separator", [" ", ",", ";", "\t", " | "])
@given(board=boards.filter(lambda board: board.width > 1 and board.height > 1))
def test_separated_rows_need_no_size_line(separator, board):
    assert read_board("\n".join(map(separator.join, board.rows))) == board


@given(st.binary() | st.text("aqu12x \t\n,;|/()[]{}\"'\\.?-+=é\u0301").map(str.encode))
def test_any_bytes_give_a_board_or_a_boggle_error(data):
    with suppress(boggle.BoggleError):
        board = read_board(data)
        assert read_board(board.to_line()) == board


@given(st.binary() | st.text("aB1 \t\n,;#:[]{}\"'\\é\u0301").map(str.encode))
def test_any_bytes_give_words_or_a_boggle_error(data):
    with suppress(WordListError):
        words = load_dictionary(data).words
        assert load_dictionary(words).words == words
