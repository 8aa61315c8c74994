"""Every bundled language's letters and badges, and scripts that are refused."""

from dataclasses import replace

import pytest

from boggle import OptionError
from boggle.model.bonus import write_bonus
from boggle.model.language import manifests
from boggle.picture import NoGridError, read_picture
from boggle.picture.alphabets import BADGES

from .drawing import FONTS, LIGHT, RUSSIAN, WORLDLY, draw_board, rows_of

BOARDS = {
    "de": "säre/tönh/güml",
    "es": "añor/síeú/tádó",
    "fr": "pàeô/çrêd/îtéù/èâsë",
    "it": "càrè/tìmò/sùné",
    "pl": "ąbćd/ęłkń/óśwź/żazl",
    "pt": "ãosç/õêmá/trâú",
    "ru": "абвгдеёж/зийклмно/прстуфхц/чшщъыьэю/ясловарь",
    "sv": "påsk/äter/högd",
}


@pytest.mark.parametrize("code", BOARDS)
def test_a_languages_letters(code):
    reading = read_picture(draw_board(BOARDS[code], WORLDLY), language=code)
    assert reading.board.rows == rows_of(BOARDS[code])
    assert not any("Russian" in note for note in reading.notes)


def test_every_language_with_a_list_guides_the_reader():
    assert {code for code, facts in manifests().items() if facts.get("lists")} <= set(BADGES)


def test_clear_marks_are_read_under_another_language():
    line = "łąka/węże/dłoń"
    assert read_picture(draw_board(line, WORLDLY), language="en").board.to_line() == line


def test_the_language_settles_shapes_that_two_scripts_share():
    picture = draw_board("tak/mop/ceh", WORLDLY)
    assert read_picture(picture).board.to_line() == "tak/mop/ceh"
    assert read_picture(picture, language="ru").board.to_line() == "так/мор/сен"


@pytest.mark.parametrize("language", [None, "en", "pl"])
def test_cyrillic_under_another_language_offers_russian(language):
    reading = read_picture(draw_board(RUSSIAN, WORLDLY), language=language)
    assert reading.board.to_line() == RUSSIAN
    assert "Russian" in reading.notes[-1]


@pytest.mark.parametrize("language", [None, "ru"])
@pytest.mark.parametrize(
    ("line", "font"),
    [("ταση/ρομε/νικδ/ωλαπ", "STIXGeneralBol"), ("שלום/אבגד/מהתר/קצעט", "DejaVuSans-Bold")],
    ids=["Greek", "Hebrew"],
)
def test_other_scripts_are_refused(line, font, language):
    picture = draw_board(line, replace(WORLDLY, font=str(FONTS / f"{font}.ttf")))
    with pytest.raises(NoGridError, match="script"):
        read_picture(picture, language=language)


@pytest.mark.parametrize("code", ["de", "fr", "it", "pl"])
def test_a_languages_badges(code):
    bonus, look = "r0c0:dw,r1c2:tl,r2c1:dl,r3c3:tw", replace(LIGHT, pitch=120, letter=0.45)
    initials = {"de": "BW", "fr": "LM", "it": "LP", "pl": "LS"}[code]
    picture = draw_board("sert/gian/lted/omsh", look, bonus, digits=True, initials=initials)
    assert write_bonus(read_picture(picture, language=code).board.bonus) == bonus


def test_an_unknown_language_is_refused():
    with pytest.raises(OptionError, match="no language 'xx'"):
        read_picture(draw_board("tak/mop/ceh"), language="xx")
