"""New boards, better boards and the Lab."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from boggle import get_rules
from boggle.lab.experiment import Experiment
from boggle.making.generate import random_board

from .pages import CLASSIC_LINK


@pytest.mark.parametrize("source", ["frequency", "dice"])
def test_a_seed_gives_the_same_board_as_in_cpython(user, source):
    user.open(CLASSIC_LINK).button("Options").click()
    user.page.get_by_role("combobox", name="Letters").select_option(source)
    user.page.get_by_label("Seed").fill("7")
    user.page.keyboard.press("Escape")
    user.button("New board").click()
    expect(user.box).to_have_value(random_board((4, 4), Random(7), source).to_line())


def test_new_boards_differ_between_visits_that_start_from_one_snapshot(user):
    boards = set()
    for _ in range(2):
        user.page.goto("about:blank")
        user.open(CLASSIC_LINK).button("New board").click()
        expect(user.box).not_to_have_value(re.compile("^scvs/alta"))
        boards.add(user.box.input_value())
    assert len(boards) == 2


def test_a_board_that_cannot_be_generated_is_explained(user):
    user.open("#board=ab/cd").button("Options").click()
    user.page.get_by_label("Fewest words").fill("500")
    user.page.keyboard.press("Escape")
    user.button("New board").click()
    expect(user.alert).to_contain_text("had 500 words")


def test_stopping_an_improvement_keeps_the_best_board(user):
    user.open("#board=cat/x.z/dog&dict=enable")
    before = int(user.summary.get_attribute("data-score"))
    user.menu("Improve this board")
    best = user.page.get_by_test_id("best-found")
    expect(best).to_have_attribute("data-score", re.compile(r"[3-9]\d|\d\d\d"))
    seen = int(best.get_attribute("data-score"))
    user.button("Stop and keep the best").click()
    expect(user.box).to_have_value(re.compile(r"^(?!cat/x).../.\../...$"))
    assert int(user.summary.get_attribute("data-score")) >= seen > before


def test_the_lab_measures_plots_and_can_be_cancelled(user, enable):
    user.open(CLASSIC_LINK).menu("Lab: running time")
    user.page.get_by_label("Sizes").fill("3,6,12")
    user.button("Run").click()
    expect(user.page.get_by_test_id("lab-status")).to_have_text("Done.")
    expect(user.page.locator("figure canvas")).to_have_count(3)
    expect(user.page.locator("figcaption").nth(1)).to_have_text(re.compile(r"grows as k2\.\d\d"))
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
    user.button("Cancel").click()
    expect(user.page.get_by_test_id("lab-status")).to_contain_text("incomplete")
    assert user.download(user.button("Download CSV").click)[0] == "incomplete-experiment.csv"
