import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle import Board, BoardError, WordListError, read_board
from boggle.reading.word_lists import read_word_list

TILES = ["a", "b", "q", "u", "qu", "th", "ing", "?", ".", "й", "字", "कि", "ि"]
TILES += ["tion", "u|m", "de-", "-er", "dl"]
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
@settings(max_examples=60)
@given(board=boards)
def test_a_board_reads_back_the_same(form, board):
    assert read_board(FORMS[form](board)) == board


@pytest.mark.parametrize("separator", [" ", ",", ";", "\t", " | "])
@settings(max_examples=60)
@given(board=boards.filter(lambda board: board.width > 1 and board.height > 1))
def test_separated_rows_need_no_size_line(separator, board):
    rows = ([f"({tile})" if tile == "dl" else tile for tile in row] for row in board.rows)
    assert read_board("\n".join(map(separator.join, rows))) == board


@settings(max_examples=60)
@given(boards, st.data())
def test_bonuses_read_back_the_same(board, data):
    places = st.tuples(st.integers(0, board.height - 1), st.integers(0, board.width - 1))
    kinds = data.draw(st.dictionaries(places, st.sampled_from(["dl", "tl", "dw", "tw"])))
    values = data.draw(st.dictionaries(places, st.integers(0, 30)))
    marks = [*kinds.items(), *values.items()]
    board = board.with_bonus(",".join(f"r{row}c{column}:{kind}" for (row, column), kind in marks))
    assert read_board(board.to_file()) == board


def pieces(*choices):
    return st.lists(st.sampled_from(choices), max_size=14).map("".join).map(str.encode)


@given(st.binary() | pieces(*"aqu12x \t\n,;|/()[]{}\"'\\.?-+=é\u0301", "ab", "cd", "dl", "```"))
def test_any_bytes_give_a_board_or_a_board_error(data):
    try:
        board = read_board(data)
    except BoardError:
        return  # only here: an error in reading it back is a fault
    assert read_board(board.to_file()) == board
    assert read_board(board.to_line()).rows == board.rows


@given(st.binary() | pieces(*"aB1 \t\n,;#:/-.[]{}\"'\\é\u0301", "word", "cat", "Total"))
def test_any_bytes_give_words_or_a_word_list_error(data):
    try:
        words = read_word_list(data).words
    except WordListError:
        return
    assert read_word_list(words) == (words, {}, [])


WORDS = ["cat", "dog", "word", "total", "name", "week", "list", "count", "noun", "a", "sum", "rank"]


@given(st.lists(st.sampled_from(WORDS), min_size=1), st.sampled_from([str, str.upper, str.title]))
def test_a_plain_list_loses_no_word(words, case):
    words = ["cat", *words]  # only a first line can be a heading
    assert read_word_list("\n".join(map(case, words)).encode()).words == sorted(set(words))
