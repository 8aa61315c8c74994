import gzip
import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import boggle

from ..samples import (
    CLASSROOM,
    CLASSROOM_ENABLE,
    ENDLESS_BOARD,
    ENDLESS_WORDS,
    HARD,
    RICHEST,
    square,
)
from .pages import CLASSIC_LINK, CLASSROOM_LINK
from .waits import keep_toasts, limit_searches

EXAMPLES = {
    "An everyday round": ("tape/inol/grds/wemu", "classic", "modern", None),
    "The richest 4×4": (RICHEST, "classic", "enable", None),
    "Word Hunt": ("oatr/ihps/htnr/enei", "wordhunt", "modern", None),
    "Squaredle": (".sta./leric/od.en/muspl/.hea.", "squaredle", "common", None),
    "Ruzzle": ("hare/stin/elod/camp", "ruzzle", "modern", "r0c0:tl,r1c2:dw,r2c1:dl,r3c3:tw"),
    "Special tiles": ("(qu)ies/a?tr/(th)eno/slam", "classic", "modern", None),
    "The classroom board": (CLASSROOM, "orthogonal", "enable", None),
}


def test_each_example_in_the_menu_gives_its_own_result(user):
    user.open()
    for title, (board, rules, words, bonus) in EXAMPLES.items():
        user.menu("Examples")
        expect(user.dialog.locator(".described")).to_have_count(len(EXAMPLES))
        user.dialog.get_by_role("button", name=title).click()
        expected = boggle.solve(board, rules, words, bonus=bonus)
        user.sees_tiles(board)
        user.sees(len(expected.words), expected.score)
    expect(user.words).to_have_text(CLASSROOM_ENABLE)


def test_rules_list_and_overrides_change_the_result_and_the_link(user):
    keep_toasts(user).open()
    user.box.fill("SCVS ALTA NFDT GTAM")
    user.choose_game("No diagonals 4×4")
    user.set_option("Word list", "enable")
    user.sees(19)
    user.button("Share").click()
    user.button("Copy link").click()
    expect(user.toast).to_have_text("Link copied")
    assert user.clipboard() == user.page.url == user.url + CLASSROOM_LINK
    user.set_option("Shortest word", "5")
    user.set_option("Neighbours", "8")
    expected = boggle.solve(CLASSROOM, dictionary="enable", min_length=5).words
    expect(user.words).to_have_text(expected)
    assert user.page.url.endswith("&rules=orthogonal&neighbours=8&min-length=5&dict=enable")
    user.page.reload()
    expect(user.words).to_have_text(expected)
    user.page.go_back()
    expect(user.words).to_have_text(["atlas", "clang"])


def test_text_that_has_not_been_read_survives_a_change_of_game(user):
    user.open().box.fill("scvs alta nfdt gta")
    expect(user.alert).to_be_visible()
    user.choose_game("No diagonals 4×4")
    expect(user.box).to_have_value("scvs alta nfdt gta")


def test_a_grid_of_bonuses_survives_a_change_of_game(user):
    user.open(CLASSIC_LINK).box.fill(
        "sert\ngian\nlted\nomsh\n\ndl . . .\n. . tw .\n. . . .\n. . . ."
    )
    user.page.wait_for_url(lambda url: "board=sert/gian" in url)
    user.choose_game("Ruzzle 4×4")
    expect(user.game_button).to_contain_text("Ruzzle")
    expect(user.tile(1, 2)).to_contain_text("TW")


def test_an_error_shows_in_the_sheet_that_caused_it(user):
    user.open(CLASSIC_LINK).open_setup()
    user.page.get_by_label("Longest word").fill("2")
    expect(user.dialog.get_by_role("alert")).to_contain_text("below the shortest")
    expect(user.dialog.get_by_role("alert")).to_be_in_viewport()
    user.close_sheet()
    expect(user.alert).to_contain_text("below the shortest")


def test_a_changed_fragment_and_a_query_are_solved(user):
    user.open(CLASSROOM_LINK.replace("#", "?"))
    user.sees(19)
    assert user.page.url == user.url + CLASSROOM_LINK
    user.page.evaluate(f"location.hash = 'board={RICHEST}&dict=enable'")
    user.sees(1044, 3623)
    expect(user.box).to_have_value(RICHEST)


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("Title\n2\nA, Th\n?, \n", "a(th)/?."),
        ("| м | о |\n|--|--|\n| й | д |", "мо/йд"),
        ('[["q", "u", "a"], ["q", "u", "b"]]', "qua/qub"),
        ("é#*/", "e.?"),
    ],
)
def test_any_board_survives_its_link(user, text, tiles):
    user.open("#board=ab/cd&rules=wordhunt&dict=common")
    user.box.fill(text)
    user.sees_tiles(tiles)
    expect(user.summary).to_be_visible()
    link = user.page.url
    assert link.isascii()
    assert link[-1].isalnum()
    user.page.goto("about:blank")
    user.page.goto(link)
    expect(user.summary).to_be_visible()
    user.sees_tiles(tiles)


def test_a_bad_link_is_explained_and_shows_no_result(user):
    for link, message in {
        "#board=scvs/alta/nfd/gtam": "row 3",
        "#board=ab/cd&rules=chess": "no rules named 'chess'",
        "#board=ab/cd&min-length=x": "whole number",
        "#board=ab/cd&dict=twl": "needs the word list",
        "#board=" + square("a", 101): "boggle solve",
        "#board=" + quote("<b>"): "'<' is not a letter",
    }.items():
        user.open(CLASSROOM_LINK).sees(19)
        user.open(link)
        expect(user.alert).to_contain_text(message)
        expect(user.summary).to_have_count(0)
        expect(user.words).to_have_count(0)


def test_an_older_result_is_never_shown_as_current(user):
    user.open(CLASSIC_LINK).sees(63)
    left_over = user.box.evaluate(
        """async box => {
            box.value = 'pers/latg/sine/ters';
            box.dispatchEvent(new Event('input'));
            await null;
            return document.querySelectorAll('[data-testid=summary], [data-testid=word]').length;
        }"""
    )
    assert left_over == 0
    user.sees(1044)


def test_back_and_forward_move_between_boards_not_keystrokes(user):
    user.open(CLASSIC_LINK).sees(63)
    user.box.select_text()
    user.page.keyboard.type(RICHEST)
    user.sees(1044)
    user.box.select_text()
    user.page.keyboard.type("str/eae/dlp")
    expect(user.summary).to_have_attribute("data-score", "545")
    user.page.go_back()
    user.sees(1044)
    user.page.go_back()
    user.sees(63)
    user.page.go_forward()
    user.sees(1044)


def test_leaving_a_challenge_shows_no_answers(phone):
    phone.open(CLASSIC_LINK).tab("Play").tap()
    for leave in (phone.page.go_back, phone.button("Back to the solver").tap):
        phone.button("Play this board").tap()
        expect(phone.page).to_have_url(re.compile("play="))
        leave()
        expect(phone.tab("Play")).to_have_attribute("aria-selected", "true")
        expect(phone.summary).not_to_contain_text("Longest")
    phone.tab("Words").tap()
    phone.button("Show the answers").tap()
    expect(phone.words).to_have_count(63)


def test_hard_boards_and_the_longest_word_work_in_pyodide(returning):
    user = returning().open(CLASSIC_LINK)  # a lent Python is optimised, which alters its frames
    for number, (_, board, words, found) in enumerate(HARD):
        user.add_list(f"hard{number}.txt", "\n".join(words).encode())
        user.box.fill(board)
        expect(user.summary).to_have_attribute("data-complete", "true")
        expect(user.words).to_have_text(found)
    user.words.click()
    expect(user.page.locator("[data-step]")).to_have_count(255)
    user.box.fill("a" * 255 + "/")
    user.sees(1)


@pytest.mark.own_python
def test_an_endless_search_pauses_goes_on_and_gives_way_to_a_new_board(user):
    user.open(CLASSIC_LINK).sees(63)
    user.add_list("endless.txt", "\n".join(ENDLESS_WORDS).encode())
    worker = user.page.workers[0]
    limit_searches(user, 1)
    user.box.fill(ENDLESS_BOARD)
    expect(user.summary).to_have_attribute("data-complete", "false")
    expect(user.summary).to_contain_text("so far")
    assert user.download(lambda: user.export("Download foundwords")) == (
        "incomplete-foundwords",
        "aaa\n",
    )
    limit_searches(user, 3600)
    user.button("Keep searching").click()
    expect(user.page.get_by_text("Searching…")).to_be_visible()
    user.box.fill("aa/aa")
    expect(user.summary).to_have_attribute("data-complete", "true")
    assert user.page.workers == [worker]


def test_the_trimmed_library_reads_every_encoding(user):
    user.open("#board=ca/fe")
    files = {
        "utf16.txt": "face\ncafé\nace".encode("utf-16"),
        "utf16be.txt": "\ufeffface".encode("utf-16-be"),
        "utf32.txt": "face\nace".encode("utf-32"),
        "bom.json": '{"fa\\u00e7e": 1, "ace": 1, "fec": 1, "cef": 1}'.encode("utf-8-sig"),
        "windows.gz": gzip.compress("café,1\r\nfec,2\r\n".encode("cp1252")),
        "russian.txt": "face\nмолоко\nсторона\nработа\nчеловек".encode("koi8-r"),
    }
    for (name, data), count in zip(files.items(), [3, 1, 2, 4, 2, 1], strict=True):
        user.add_list(name, data)
        user.sees(count)
    user.box.fill("раб/ато")
    expect(user.word("работа")).to_be_visible()


def test_words_are_copied_and_downloaded(user):
    keep_toasts(user).open(CLASSROOM_LINK).sees(19)
    user.export("Copy the words")
    expect(user.toast).to_have_text("Copied 19 words")
    assert user.clipboard().split("\n") == CLASSROOM_ENABLE
    name, text = user.download(lambda: user.export("Download foundwords"))
    assert (name, text.split()) == ("foundwords", CLASSROOM_ENABLE)
    _, text = user.download(lambda: user.export("Download CSV"))
    assert text.splitlines()[:2] == [
        "word,score,path,complete,spelling",
        "alt,1,r1c0 r1c1 r1c2,true,alt",
    ]
    _, text = user.download(lambda: user.export("Download JSON"))
    assert json.loads(text) == boggle.solve(CLASSROOM, "orthogonal", "enable").to_dict()


def test_a_released_link_with_every_key_keeps_its_meaning(user):
    link = (
        "#board=%C3%B1(th)%3F/.qa/ite&rules=big&neighbours=4&min-length=2&max-length=3&q=q"
        "&accents=keep&proper-nouns=no&dict=common"
    )
    user.open(link)
    expect(user.words).to_have_text(
        [
            "ad",
            "ah",
            "am",
            "an",
            "as",
            "at",
            "ax",
            "ear",
            "eat",
            "fa",
            "ha",
            "it",
            "la",
            "ma",
            "nth",
            "pa",
            "tea",
            "the",
            "tho",
            "thy",
            "ti",
        ]
    )
    user.sees_tiles("ñ(th)?/.qa/ite")
    assert user.page.url == user.url + link
