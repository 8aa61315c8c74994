"""What docs/compatibility.md promises. Add to these tests; never change what they expect."""

import hashlib
import inspect
from datetime import date
from random import Random

import pytest

import boggle
from boggle.making.daily import daily_board
from boggle.making.generate import random_board
from boggle.model.pausing import finish
from boggle.reading.list_ids import list_ids
from boggle.words.offensive import first_unsafe

SIGNATURES = {
    "find_words": "board words",
    "solve": "board rules dictionary neighbours min_length max_length q accents "
    "time_limit cancel progress language bonus family_safe values",
    "load_dictionary": "source accents proper_nouns name language family_safe",
    "read_board": "source accents limit language",
    "get_rules": "rules neighbours min_length max_length q language values",
    "read_picture": "source corners size",
    "Board": "tiles width notes bonus",
    "Rules": "name title neighbours min_length max_length q scoring",
    "PatriciaTree": "words",
    "Search": "board rules dictionary",
}
MEMBERS = {
    "Solution": "words score complete notes board rules dictionary points path to_dict spelling",
    "Dictionary": "name notes has_prefix with_prefix",
    "Board": "tiles width height rows notes to_line to_file bonus with_bonus",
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


def test_further_members_and_errors(enable):
    assert {"spelling", "is_offensive", "family_safe"} <= set(dir(enable))
    reading = boggle.PictureReading(boggle.read_board("ca/ts"), (), (), ())
    assert {"board", "doubts", "notes", "corners", "outlines"} <= set(dir(reading))
    assert issubclass(boggle.NoGridError, boggle.PictureError)
    assert issubclass(boggle.PictureError, boggle.BoardError)


def test_an_own_list_keeps_its_id():
    assert list_ids(b"Dam\nsalt\ncan't\nzebra\n")[0] == "own-78162c31"


@pytest.mark.parametrize("name", LIST_HASHES)
def test_a_released_list_keeps_its_words(name):
    text = "".join(f"{word}\n" for word in boggle.load_dictionary(name))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == LIST_HASHES[name]


def test_a_seed_keeps_its_board():
    assert random_board((4, 4), Random(7)).to_line() == "aile/tren/eree/rgis"
    assert random_board((4, 4), Random(7), "dice").to_line() == "oste/wdoe/aeor/lntm"


def test_a_day_keeps_its_board():
    common = boggle.load_dictionary("common")
    for day, line in {
        "2026-12-25": "ariv/ylie/snsr/rotk",
        "2027-01-31": "hlew/fdot/ceio/eena",
        "2040-02-29": "ntte/hsfa/gpte/liis",
    }.items():
        assert finish(daily_board(date.fromisoformat(day), common)).to_line() == line


# The board of 2027-01-31, and a hash of the words that days avoid. New offensive words go under
# [later] in offensive.txt, or past boards would change.
DAYS = {
    "de": ("tnla/sitd/behe/irre", "4dd38479"),
    "es": ("rltm/ecop/iens/aobe", "efb3640b"),
    "fr": ("osnf/rutn/iset/atae", "27f3d965"),
    "it": ("colo/teza/rugs/rrii", "373b66c2"),
    "nl": ("lnri/ndae/eolu/srop", "80c45406"),
    "pt": ("amrt/isep/rocq/iaas", "42a92c5b"),
    "sv": ("seit/dtal/sope/irte", "c44bfe44"),
    "pl": ("wppm/aepl/iarc/noaz", "f348b9ed"),
    "ru": ("отяб/цезт/сорм/авли", "81d9a999"),
}


@pytest.mark.parametrize("code", DAYS)
def test_a_day_keeps_its_board_in_each_language(code):
    board = finish(daily_board(date(2027, 1, 31), boggle.load_dictionary(["a"], language=code)))
    avoided = " ".join(sorted(first_unsafe(code))).encode()
    assert (board.to_line(), hashlib.sha256(avoided).hexdigest()[:8]) == DAYS[code]


def test_a_board_that_is_read_again_keeps_its_accents():
    board = boggle.read_board("cá/ts", accents="keep")
    assert boggle.read_board(board).tiles == ("c", "á", "t", "s")


def test_a_dictionary_can_be_made_directly():
    made = boggle.Dictionary(["cát", "act"])
    assert boggle.solve("cá/ts", dictionary=made, accents="keep").words == ["cát"]
    assert list(boggle.Dictionary.from_bundled("pets", b"cat\ndog\n")) == ["cat", "dog"]
