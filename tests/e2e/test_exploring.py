"""New boards, better boards and the Lab."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from boggle import get_rules
from boggle.lab.experiment import Experiment
from boggle.making.generate import random_board

from ..samples import square
from .pages import CLASSIC_LINK


def open_random_options(user, link):
    user.open(link).menu("Random board")
    user.dialog.get_by_text("Options").click()


@pytest.mark.parametrize("source", ["frequency", "dice"])
def test_a_seed_gives_the_same_board_as_in_cpython(user, source):
    open_random_options(user, CLASSIC_LINK)
    user.page.get_by_role("combobox", name="Letters").select_option(source)
    user.page.get_by_label("Seed").fill("7")
    user.button("Roll a board").click()
    expect(user.box).to_have_value(random_board((4, 4), Random(7), source).to_line())


@pytest.mark.own_python
def test_new_boards_differ_between_visits_that_start_from_one_snapshot(user):
    boards = set()
    for _ in range(2):
        user.page.goto("about:blank")
        user.open(CLASSIC_LINK).menu("Random board")
        user.button("Roll a board").click()
        expect(user.box).not_to_have_value(re.compile("^scvs/alta"))
        boards.add(user.box.input_value())
    assert len(boards) == 2


def test_a_board_that_cannot_be_generated_is_explained(user):
    open_random_options(user, "#board=ab/cd")
    user.page.get_by_label("Fewest words").fill("500")
    user.button("Roll a board").click()
    expect(user.alert).to_contain_text("had 500 words")


def test_a_long_roll_shows_progress_and_can_be_stopped(user):
    open_random_options(user, "#board=" + square("a", 20))
    user.page.get_by_label("Fewest words").fill("100000")
    user.button("Roll a board").click()
    expect(user.dialog.get_by_role("progressbar", name="Rolling")).to_be_visible()
    user.button("Stop").click()
    expect(user.button("Roll a board")).to_be_enabled()
    expect(user.box).to_have_value(square("a", 20))


def test_a_random_board_keeps_the_games_shape(phone):
    phone.open().choose_game("Word Hunt Cross")
    phone.button("Random").tap()
    phone.button("Roll a board").tap()
    expect(phone.box).to_have_value(re.compile(r"^\S+\.\S+/[^.]+/\.[^.]+\./[^.]+/\S+\.\S+$"))


def test_an_improvement_replaces_the_board_only_if_it_is_kept(user):
    user.open("#board=cat/x.z/dog&dict=enable")
    before = int(user.summary.get_attribute("data-score"))
    user.menu("Improve this board")
    best = user.page.get_by_test_id("best-found")
    expect(best).to_have_attribute("data-score", re.compile(r"[3-9]\d|\d\d\d"))
    user.page.keyboard.press("Escape")
    expect(user.dialog).to_have_count(0)
    expect(user.box).to_have_value("cat/x.z/dog")
    user.menu("Improve this board")
    expect(user.button("Stop and keep the best")).to_be_enabled()
    seen = int(best.get_attribute("data-score"))
    user.button("Stop and keep the best").click()
    expect(user.box).to_have_value(re.compile(r"^(?!cat/x).../.\../...$"))
    assert int(user.summary.get_attribute("data-score")) >= seen > before


def test_the_lab_measures_plots_and_keeps_its_results_and_can_be_stopped(user, enable):
    user.open(CLASSIC_LINK).menu("Lab: running time")
    user.page.get_by_label("Sizes").fill("3,6,12")
    user.page.get_by_label("Seed").fill("")
    user.button("Run").click()
    expect(user.page.get_by_test_id("lab-status")).to_have_text("Done.")
    user.page.reload()
    expect(user.page.get_by_test_id("lab-setting")).to_contain_text(
        "No diagonals. Word list: ENABLE"
    )
    plot = user.page.locator("figure canvas")
    expect(plot).to_have_count(3)
    in_light = plot.first.element_handle()
    user.page.emulate_media(color_scheme="dark")
    in_light.wait_for_element_state("hidden")
    expect(plot).to_have_count(3)
    expect(user.page.locator("figcaption").nth(1)).to_have_text(re.compile(r"growing as k2\.\d\d"))
    rows = json.loads(user.download(user.button("Download JSON").click)[1])["rows"]
    local = Experiment([3, 6, 12], 10, get_rules("orthogonal"), enable)
    list(local.steps())
    for key in ("steps_mean", "words_sd"):
        assert [row[key] for row in rows] == [row[key] for row in local.rows]

    user.page.get_by_label("Sizes").fill("2,100")
    user.page.get_by_label("Boards of each size").fill("500")
    user.button("Run").click()
    expect(user.page.locator("tbody tr")).to_have_count(1)
    expect(user.page.get_by_role("progressbar")).to_be_visible()
    user.button("Stop").click()
    expect(user.page.get_by_test_id("lab-status")).to_contain_text("incomplete")
    assert user.download(user.button("Download CSV").click)[0] == "incomplete-experiment.csv"
