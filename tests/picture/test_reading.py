"""Boards are read from pictures drawn here, in a font that training never saw."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from benchmarks.pictures import measure
from boggle.model.bonus import write_bonus
from boggle.picture import NoGridError, read_picture

from .drawing import BARE, DARK, DICE, LIGHT, draw_board, font, photo, rows_of, saved, screenshot

BOARD = "sert/gian/lted/omsh"
ALPHABET = "abcdef/ghijkl/mnopqr/stuvwx/yzeats"


def from_any_side(line):
    return [np.rot90(rows_of(line), turns).tolist() for turns in range(4)]


@pytest.mark.parametrize("look", [LIGHT, DARK, BARE, replace(LIGHT, numbers=True)])
def test_every_letter_is_read_in_a_whole_screen(look):
    reading = read_picture(screenshot(draw_board(ALPHABET, look), look))
    assert reading.board.rows == rows_of(ALPHABET)
    assert reading.board.bonus == ()


@pytest.mark.parametrize(("rows", "columns"), [(3, 3), (3, 7), (8, 6), (10, 10)])
def test_the_size_is_found(rows, columns):
    chance = Random(rows)
    tiles = [chance.choices("eatsnrdhmgbpuck", k=columns) for _ in range(rows)]
    board = draw_board("/".join(map("".join, tiles)), replace(LIGHT, pitch=60))
    assert read_picture(screenshot(board)).board.rows == tiles


@pytest.mark.parametrize(
    "line",
    [
        "ser/gia/lte",
        ".pau./grovt/fd.yi/ursen/.cic.",
        "..a../.ret./grand/.sum./..k..",
        "s(qu)rt/gian/lt(th)d/omsh",
        "tras/nogg/o(u|m)la/wrop",
        "(de-)nai/ieti/tell/ers(-er)",
    ],
)
def test_holes_and_thin_or_longer_tiles(line):
    assert read_picture(screenshot(draw_board(line))).board.rows == rows_of(line)


def lettered(rows, columns, is_hole=lambda row, column: False):
    chance = Random(rows)
    return "/".join(
        "".join("." if is_hole(y, x) else chance.choice("eatsnrdhmgbpuck") for x in range(columns))
        for y in range(rows)
    )


@pytest.mark.parametrize(
    "is_hole",
    [
        lambda row, column: row % 2 and column % 2,
        lambda row, column: not (row % 2 or column % 2),
        lambda row, column: row > 3 and column != 1,
    ],
    ids=["odd", "even", "tail"],
)
def test_holes_hide_no_rows(is_hole):
    line = lettered(7, 7, is_hole)
    assert read_picture(draw_board(line, replace(LIGHT, pitch=48))).board.to_line() == line


@pytest.mark.parametrize("size", [(21, 21), (4, 23)])
def test_a_grid_that_is_too_large_is_not_cut_down(size):
    with pytest.raises(NoGridError, match="more than 20 rows or columns"):
        read_picture(draw_board(lettered(*size), replace(BARE, pitch=32, letter=0.6)))


@pytest.mark.parametrize(
    "places", [[(0, -1)], [(0, 4), (0, 5)], [(4, 0), (4, 1), (4, 2), (4, 3)]], ids=str
)
def test_text_in_line_with_the_grid_is_left_out(places):
    look = replace(BARE, pitch=44, letter=0.6)
    picture = Image.new("RGB", (600, 400), look.ground)
    picture.paste(draw_board(BOARD, look), (67, 67))
    for column, row in places:
        place = (92 + 44 * column, 100 + 44 * row)
        ImageDraw.Draw(picture).text(place, "THE BOARD HAS", look.ink, font(look, 0.6), "lm")
    reading = read_picture(picture)
    assert (reading.board.to_line(), reading.doubts) == (BOARD, ())


def test_a_letter_that_is_left_out_is_reported():
    reading = read_picture(draw_board(BOARD + "/..../..k."))
    assert (reading.board.to_line(), reading.doubts) == (BOARD, ((3, 2),))
    assert "Check the grid's size" in reading.notes[0]


def test_a_heading_that_is_spaced_like_tiles_is_doubted():
    picture = draw_board("..../" + BOARD)
    for column, letter in enumerate("WORD"):
        place = (67 + 90 * column, 67)
        ImageDraw.Draw(picture).text(place, letter, LIGHT.ink, font(LIGHT, LIGHT.letter), "mm")
    reading = read_picture(picture)
    assert reading.is_size_doubted
    assert reading.doubts == ((0, 0), (0, 1), (0, 2), (0, 3))


def test_small_letters():
    line = "bead/ghnr/ptem/kayf"
    assert read_picture(draw_board(line, replace(LIGHT, small=True))).board.rows == rows_of(line)


@pytest.mark.parametrize("digits", [False, True])
def test_badges(digits):
    bonus, look = "r0c0:dw,r1c2:tl,r2c1:dl,r3c3:tw", replace(LIGHT, pitch=120, letter=0.45)
    board = read_picture(screenshot(draw_board(BOARD, look, bonus, digits))).board
    assert (board.rows, write_bonus(board.bonus)) == (rows_of(BOARD), bonus)


@pytest.mark.parametrize(
    "corners",
    [
        ((260, 170), (760, 210), (850, 690), (150, 650)),
        ((480, 90), (830, 380), (520, 730), (160, 400)),
    ],
)
def test_dice_turned_any_way_and_seen_at_a_slant(corners):
    line = "wert/(qu)ian/lzed/omsh"
    reading = read_picture(saved(photo(draw_board(line, DICE), corners), "JPEG"))
    assert reading.board.rows in from_any_side(line)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_screen_on_its_side_is_read_upright(degrees):
    picture = screenshot(draw_board("sert/gian/lmed")).rotate(degrees, expand=True)
    assert read_picture(picture).board.to_line() == "sert/gian/lmed"


def test_the_grid_and_each_tile_are_located():
    reading = read_picture(screenshot(draw_board(BOARD)))
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * LIGHT.pitch
    origin = np.array((40, 260)) + LIGHT.pitch // 4
    assert np.allclose(reading.corners, origin + 4 * square, atol=8)
    assert np.allclose(reading.outlines[6], origin + square + (180, 90), atol=8)
    assert (reading.doubts, reading.notes) == ((), ())


def test_a_smudged_tile_is_doubted():
    picture = draw_board(BOARD)
    box = (215, 125, 280, 190)
    picture.paste(picture.crop(box).filter(ImageFilter.GaussianBlur(13)), box)
    reading = read_picture(picture)
    assert reading.doubts == ((1, 2),)
    assert "row 2, column 3" in reading.notes[0]


def test_corners_choose_between_two_grids():
    picture = Image.new("RGB", (1000, 520), LIGHT.ground)
    picture.paste(draw_board("abcde/fghik/lmnop/rstuv/wyeat"), (0, 0))
    picture.paste(draw_board(BOARD), (550, 0))
    corners = [(930, 385), (570, 20), (575, 380), (935, 25)]  # in any order
    assert read_picture(picture).board.width == 5
    assert read_picture(picture, corners=corners).board.to_line() == BOARD
    assert read_picture(picture, size=(4, 4)).board.to_line() == BOARD


def test_corners_and_size_read_a_grid_that_cannot_be_found():
    corners = [(18, 26), (205, 20), (200, 206), (25, 198)]
    assert (
        read_picture(draw_board("se/ta"), corners=corners, size=(2, 2)).board.to_line() == "se/ta"
    )


def test_accented_capitals():
    picture = draw_board(BOARD)
    draw = ImageDraw.Draw(picture)
    for x in (148, 161):  # Pillow's font has no accents
        draw.ellipse((x, 304, x + 7, 311), LIGHT.ink)
    picture.paste(picture.crop((22, 312, 112, 380)), (112, 312))
    assert read_picture(picture).board.rows[3] == list("oösh")


def test_a_path_drawn_over_the_letters():
    picture = draw_board(BOARD)
    path = [(67, 67), (157, 67), (247, 157), (247, 247)]
    ImageDraw.Draw(picture, "RGBA").line(path, (255, 60, 60, 110), 14)
    assert read_picture(picture).board.to_line() == BOARD


def test_real_pictures_are_read_as_well_as_promised(public_data):
    totals, _ = measure(public_data / "pictures")
    for kind, boards, tiles in (("screenshot", 0.9, 0.98), ("photo", 0.6, 0.95)):
        assert totals[kind]["boards"] >= boards * totals[kind]["pictures"] > 0
        assert totals[kind]["right"] >= tiles * totals[kind]["tiles"]
    assert totals["screenshot"]["badges_right"] >= 0.9 * totals["screenshot"]["badges"] > 0


def test_a_letter_that_is_wiped_out_is_doubted():
    picture, box = draw_board(BOARD), (215, 125, 280, 190)
    picture.paste(picture.getpixel(box[:2]), box)
    assert read_picture(picture).doubts == ((1, 2),)
