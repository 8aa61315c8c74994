import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import boggle

WORDS = ["because", "friend", "people", "school", "question", "little", "through", "island"]


def printed(visitor, paper):
    pages = PdfReader(io.BytesIO(visitor.page.pdf(format=paper))).pages
    return [page.extract_text() for page in pages]


def test_a_teacher_makes_sheets_for_a_class(phone):
    page = phone.open().page
    phone.menu("Worksheet")
    page.get_by_label("Title").fill("<b>Week 3</b>")
    page.get_by_label("Words to hide").fill("\n".join(WORDS))
    page.get_by_label("Size").select_option("4")
    page.get_by_label("Different boards").fill("3")
    phone.button("Make new boards").tap()
    expect(phone.alert).to_contain_text(re.compile("room was found on 4×4 .* fit on [67]×[67]"))
    page.get_by_label("Size").select_option("7")
    phone.button("Make new boards").tap()
    sheets = page.get_by_test_id("worksheet")
    expect(sheets).to_have_count(3)
    boards = [sheet.locator("td").all_inner_texts() for sheet in sheets.all()]
    assert len(set(map(tuple, boards))) == 3
    for tiles in boards:
        assert boggle.solve(boggle.Board(tiles, 7), dictionary=WORDS).words == sorted(WORDS)
    phone.check_accessibility()

    page.reload()
    expect(sheets.last.locator("td")).to_have_text(boards[-1])
    expect(page.get_by_label("Words to hide")).to_have_value("\n".join(WORDS))
    for paper in ("A4", "Letter"):
        pages = printed(phone, paper)
        for number, text in enumerate(pages[:3], 1):
            assert f"<b>Week 3</b> ({number})" in text
            assert "because" not in text
        assert "Answer key" in pages[3]
        assert "".join(pages[3:]).count("because") == 3

    expect(sheets.first).to_contain_text("Find your spelling words")
    page.get_by_label("Word bank").check()
    assert "because" in printed(phone, "A4")[0]
    phone.button("Share").tap()
    expect(phone.dialog).to_contain_text("This link holds the answers")
    phone.close_sheet()

    link = sheets.last.get_by_role("link").get_attribute("href")
    assert ("family-safe=yes" in link, "because" in link) == (True, False)
    sheets.last.get_by_role("link").tap()
    expect(page.get_by_role("textbox", name="Word")).to_be_visible()


@pytest.mark.parametrize("board", ["pers/latg/sine/ters", "rstcs/deiae/gnlrp/eates/mssid"])
def test_the_richest_boards_fit_one_page(user, board):
    user.open(f"#board={board}&view=sheet")
    user.page.get_by_label("Answer key").uncheck()
    for paper in ("A4", "Letter"):
        (text,) = printed(user, paper)
        assert "3 or more letters" in text


def test_a_missing_list_can_be_added_or_replaced(user):
    user.open("#board=ca/ts&dict=own-0a1b2c3d&list=pets.txt&view=sheet")
    expect(user.alert.get_by_role("button", name="Add the list")).to_be_visible()
    user.button("Use the standard list").click()
    expect(user.page.get_by_test_id("worksheet")).to_be_visible()
