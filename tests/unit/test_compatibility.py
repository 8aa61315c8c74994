"""What docs/compatibility.md promises. Add to these tests; never change what they expect."""

import hashlib
import inspect
from random import Random

import pytest

import boggle
from boggle.making.generate import random_board

SIGNATURES = {
    "find_words": "board words",
    "solve": "board rules dictionary neighbours min_length max_length q accents "
    "time_limit cancel progress",
    "load_dictionary": "source accents proper_nouns name",
    "read_board": "source accents limit",
    "get_rules": "rules neighbours min_length max_length q",
    "PatriciaTree": "words",
    "Search": "board rules dictionary",
}
MEMBERS = {
    "Solution": "words score complete notes board rules dictionary points path to_dict",
    "Dictionary": "name notes has_prefix with_prefix",
    "Board": "tiles width height rows notes to_line to_file",
    "Rules": "name neighbours min_length max_length q points",
    "Search": "advance progress complete solution",
}
LIST_HASHES = {
    "standard": "b9559ba4bd55fabc",
    "common": "1277a8e7635f6c78",
    "enable": "3f16130220645692",
    "large": "675f582a161da806",
}


@pytest.mark.parametrize("name", SIGNATURES)
def test_arguments(name):
    promised = SIGNATURES[name].split()
    assert list(inspect.signature(getattr(boggle, name)).parameters)[: len(promised)] == promised


def test_members_and_errors(enable):
    solution = boggle.solve("ca/ts", dictionary=enable)
    search = boggle.Search(solution.board, solution.rules, enable)
    for value in (solution, enable, solution.board, solution.rules, search):
        name = type(value).__name__
        assert type(value) is getattr(boggle, name)
        assert set(MEMBERS[name].split()) <= set(dir(value))
    for error in (boggle.BoardError, boggle.WordListError, boggle.OptionError):
        assert issubclass(error, boggle.BoggleError)
    assert issubclass(boggle.BoggleError, ValueError)


@pytest.mark.parametrize("name", LIST_HASHES)
def test_a_released_list_keeps_its_words(name):
    text = "".join(f"{word}\n" for word in boggle.load_dictionary(name))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == LIST_HASHES[name]


def test_a_seed_keeps_its_board():
    assert random_board((4, 4), Random(7)).to_line() == "aile/tren/eree/rgis"
    assert random_board((4, 4), Random(7), "dice").to_line() == "oste/wdoe/aeor/lntm"
