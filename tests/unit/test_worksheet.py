import pytest

import boggle

from .bridge import Page, Refused, game

GAME = game(dict="common")
page = Page(own=b"because\nfriend\npeople\nof")


def describe(board, words="", **keys):
    return page.ask("sheet.describe", game=GAME | keys, words=words, boards=[board])


def test_a_class_gets_different_clean_boards_of_one_size():
    unsafe = boggle.load_dictionary("common").unsafe
    for words in ("", "because, friend, people"):
        lines = page.ask("sheet.make", game=GAME, words=words, size="", count="6")
        assert (len(set(lines)), len({line.count("/") for line in lines})) == (6, 1)
        assert not any(boggle.solve(line, dictionary=unsafe).words for line in lines)
        assert not any(describe(line, words)["sheets"][0]["missing"] for line in lines)


def test_the_teachers_words_get_the_blanks_and_keep_their_spelling():
    described = describe("egy/ctp/asx", "Egypt, cat, horse")
    (sheet,) = described["sheets"]
    wanted = [(group["blanks"], group["wanted"]) for group in sheet["groups"] if group["blanks"]]
    assert wanted == [(1, ["cat"]), (1, ["Egypt"])]
    assert sheet["routes"][1] == {"word": "cat", "path": [[1, 0], [2, 0], [1, 1]]}
    assert (sheet["missing"], described["unlisted"]) == (["horse"], ["Egypt"])


def test_a_rich_board_fits_its_page_and_its_key_is_clean():
    (sheet,) = describe("shit/eare/lnst/edio", rules="big")["sheets"]
    answers = {word for group in sheet["groups"] for word in group["wanted"] + group["others"]}
    assert (sheet["offends"], "shit" in answers, "hair" in answers) == (True, False, True)
    assert 20 < sum(group["blanks"] for group in sheet["groups"]) <= 30
    assert "4 or more letters" in sheet["rules"]


def test_too_many_boards():
    with pytest.raises(Refused, match="from 1 to 30"):
        page.ask("sheet.make", game=GAME, words="", size="", count="31")


def test_a_new_board_holds_every_word_of_a_short_list():
    line = page.ask("making.generate", game=game(dict="own"), size="5")
    assert len(boggle.solve(line, dictionary=["because", "friend", "people"]).words) == 3


def test_so_does_a_worksheet():
    (line,) = page.ask("sheet.make", game=game(dict="own"), words="", size="", count="1")
    (sheet,) = describe(line, dict="own")["sheets"]
    assert sum(group["blanks"] for group in sheet["groups"]) == 3


def test_no_sheet_is_made_that_could_not_be_shown(enable):
    words = " ".join([word for word in enable if len(word) == 9][::100][:200])
    with pytest.raises(Refused, match=r"even on 20×20.*fewer words"):
        page.ask("sheet.make", game=GAME | {"q": "q"}, words=words, size="", count="1")
