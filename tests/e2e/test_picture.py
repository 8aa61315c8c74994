"""Reading a board from a picture, with the real NumPy in the real Pyodide."""

import base64
import json
from dataclasses import replace

import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from ..picture.drawing import DICE, LIGHT, RUSSIAN, WORLDLY, draw_board, saved, screenshot
from .pages import CLASSIC_LINK, CLASSROOM, PHONE
from .test_offline import KEPT

LINE = "sert/gian/lted/omsh"
SHOT = saved(screenshot(draw_board(LINE)))
ON_ANDROID = "Object.defineProperty(navigator, 'userAgent', {value: 'Mozilla/5.0 (Android 14)'})"


def choose(visitor, data, name="shot.png"):
    file = {"name": name, "mimeType": f"image/{name.partition('.')[2]}", "buffer": data}
    visitor.page.get_by_test_id("picture").set_input_files(file)


def hand_over(visitor, how, data):
    """Pastes or drops a file."""
    visitor.page.evaluate(
        """([how, text]) => {
            const transfer = new DataTransfer();
            const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
            transfer.items.add(new File([bytes], "shot.png", { type: "image/png" }));
            dispatchEvent(how === "paste" ? new ClipboardEvent(how, { clipboardData: transfer })
                                          : new DragEvent(how, { dataTransfer: transfer }));
        }""",
        [how, base64.b64encode(data).decode()],
    )


def share_to_the_app(visitor, site, pictures):
    """Stands in for the system's sheet, which posts a form as the manifest tells it to."""
    target = json.loads((site / "manifest.json").read_bytes())["share_target"]
    page = visitor.open("licences.txt").page
    page.evaluate(
        """({params, ...form}) => {
            const field = {type: 'file', name: params.files[0].name};
            document.body.appendChild(Object.assign(document.createElement('form'), form))
                .append(Object.assign(document.createElement('input'), field));
        }""",
        target,
    )
    files = [{"name": "shot.png", "mimeType": "image/png", "buffer": data} for data in pictures]
    page.locator("input").set_input_files(files)
    with page.expect_navigation(url=visitor.url):
        page.evaluate("document.forms[0].submit()")


def tap_when_ready(visitor, button):
    visitor.page.wait_for_timeout(400)  # a quicker tap is taken for the second of a double tap
    visitor.dialog.get_by_role("button", name=button, exact=True).tap()


def test_the_reader_is_fetched_on_first_use_and_then_works_offline(returning, usual_host):
    visitor, asked = returning(**PHONE), []
    visitor.page.context.on("request", lambda request: asked.append(request))
    visitor.open().wait_until_all_is_saved()
    assert not any("numpy" in request.url for request in asked)

    usual_host.stop()
    choose(visitor, SHOT)
    expect(visitor.dialog.get_by_role("alert")).to_be_visible()
    usual_host.is_down = False
    visitor.button("Retry").tap()
    visitor.sees_tiles(LINE)
    expect(visitor.summary).to_have_attribute("data-complete", "true")
    assert any("numpy" in request.url for request in asked)
    assert {request.method for request in asked} <= {"GET", "HEAD"}

    usual_host.stop()
    visitor.page.reload()
    choose(visitor, saved(draw_board("cat/ser/ned")))
    expect(visitor.page.get_by_text("Read from your picture")).to_be_visible()
    visitor.sees_tiles("cat/ser/ned")


@pytest.mark.parametrize(("how", "view"), [("paste", "hints"), ("drop", "run")])
def test_the_view_in_use_stays(phone, how, view):
    phone.open(f"{CLASSIC_LINK}&view={view}").sees_tiles(CLASSROOM)
    hand_over(phone, how, SHOT)
    phone.page.wait_for_url(lambda url: LINE in url)
    phone.sees_tiles(LINE)
    assert f"view={view}" in phone.page.url
    expect(phone.words).to_have_count(0)
    phone.page.go_back()
    phone.sees_tiles(CLASSROOM)


def test_a_shared_picture_is_read_once_and_not_kept(phone, site):
    share_to_the_app(phone, site, [SHOT])
    phone.sees_tiles(LINE)
    assert "share" not in phone.page.evaluate(KEPT).replace("/share-", "")
    phone.open().wait_until_all_is_saved()
    expect(phone.dialog).to_have_count(0)
    expect(phone.button("Enter your board")).to_be_visible()


def test_a_share_that_brings_no_picture_says_so(phone, site):
    share_to_the_app(phone, site, [])
    expect(phone.alert).to_contain_text("The share brought no picture")
    expect(phone.dialog.get_by_label("Choose the picture")).to_be_attached()


def test_android_is_offered_the_camera_beside_its_picker(phone):
    camera = phone.page.get_by_label("Camera")
    expect(phone.open().page.get_by_test_id("picture")).to_be_attached()
    expect(camera).to_have_count(0)
    phone.page.add_init_script(ON_ANDROID)
    phone.page.reload()
    expect(camera).to_have_attribute("capture", "environment")
    assert phone.page.get_by_test_id("picture").get_attribute("capture") is None
    with phone.page.expect_file_chooser() as opened:
        camera.tap()
    opened.value.set_files({"name": "image.png", "mimeType": "image/png", "buffer": SHOT})
    phone.sees_tiles(LINE)


def test_a_shared_picture_goes_on_with_a_run(phone):
    def share():
        """From another app, as a file with no type."""
        phone.open("licences.txt").page.evaluate(
            """async (text) => {
                const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
                const { share_target: target } = await (await fetch("manifest.json")).json();
                const body = new FormData();
                body.append(target.params.files[0].name, new File([bytes], "shot"));
                await fetch(target.action, { method: target.method, body });
            }""",
            base64.b64encode(SHOT).decode(),
        )
        phone.open().sees_tiles(LINE)

    expect(phone.open(f"{CLASSIC_LINK}&view=run").button("Next nine")).to_be_visible()
    share()
    expect(phone.button("Next nine")).to_be_in_viewport(ratio=1)
    expect(phone.button("Wrong grid?")).to_be_visible()
    phone.button("Back to the solver").tap()
    expect(phone.summary).to_be_visible()
    share()
    expect(phone.summary).to_be_visible()


def test_doubts_are_marked_and_corrected(phone):
    picture = draw_board(LINE)
    for box in ((215, 125, 280, 190), (35, 305, 100, 370)):
        picture.paste(picture.crop(box).filter(ImageFilter.GaussianBlur(13)), box)
    choose(phone.open(CLASSIC_LINK), saved(picture))
    doubted = phone.page.locator("[data-mark=doubt]")
    expect(doubted).to_have_count(2)
    phone.check_accessibility()
    phone.page.get_by_role("button", name="Check row 2, column 3").tap()
    phone.check_accessibility()
    tap_when_ready(phone, "X")
    expect(phone.dialog).to_contain_text("Row 4, column 1")
    phone.button("Backspace").tap()
    expect(phone.dialog).to_contain_text("Row 2, column 3")
    expect(doubted).to_have_count(2)
    tap_when_ready(phone, "A")
    expect(phone.dialog).to_contain_text("Row 4, column 1")
    tap_when_ready(phone, "O")
    expect(phone.dialog).to_have_count(0)
    phone.sees_tiles(LINE)
    expect(doubted).to_have_count(0)

    phone.button("New board").tap()
    expect(phone.button("Wrong grid?")).to_have_count(0)

    checks = phone.page.get_by_role("button", name="Check row")
    choose(phone.open("#view=table"), saved(picture))
    expect(checks).to_have_count(2)
    phone.button("Use this board").tap()
    expect(phone.button("Edit board")).to_be_visible()
    expect(checks).to_have_count(2)
    phone.menu("Worksheet")
    expect(phone.page.get_by_test_id("worksheet")).to_be_visible()
    expect(checks).to_have_count(2)


def test_badges_wait_for_a_game_that_scores_them(phone):
    board = draw_board(LINE, replace(LIGHT, pitch=120, letter=0.45), "r1c2:tl")
    choose(phone.open(CLASSIC_LINK), saved(board))
    phone.sees_tiles(LINE)
    phone.button("Choose your game").tap()
    phone.dialog.get_by_role("button", name="Word Blitz").tap()
    expect(phone.tile(1, 2)).to_contain_text("TL")
    phone.page.go_back()
    expect(phone.tile(1, 2)).not_to_contain_text("TL")
    phone.page.reload()
    phone.choose_game("Ruzzle 4×4")
    expect(phone.tile(1, 2)).to_contain_text("TL")
    expect(phone.summary).to_be_visible()


def test_a_larger_board_under_boggle_offers_its_own_game(phone):
    line = "serts/giane/ltedo/omshi/prawn"
    choose(phone.open(CLASSIC_LINK), saved(draw_board(line)))
    phone.button("This looks like Big Boggle. Use its rules").tap()
    expect(phone.game_button).to_contain_text("Big Boggle 5×5")
    phone.sees_tiles(line)


def test_a_russian_picture_offers_russian_and_is_then_guided_by_it(phone):
    choose(phone.open(CLASSIC_LINK), saved(draw_board(RUSSIAN, WORLDLY)))
    phone.button("Find words in Russian").tap()
    phone.page.wait_for_url(lambda url: "dict=ru" in url)
    phone.sees_tiles(RUSSIAN)
    expect(phone.words.first).to_be_visible()
    expect(phone.button("Find words in Russian")).to_have_count(0)
    choose(phone, saved(draw_board("tak/mop/ceh", WORLDLY)))
    phone.sees_tiles("так/мор/сен")


def test_corners_and_size_find_a_missed_grid(phone):
    picture = Image.new("RGB", (600, 400), LIGHT.ground)
    picture.paste(draw_board("set/ran"), (200, 100))
    choose(phone.open(CLASSIC_LINK), saved(picture))
    expect(phone.dialog.get_by_role("alert")).to_contain_text("No grid")
    phone.sees_tiles(CLASSROOM)
    phone.check_accessibility()
    frame = phone.dialog.locator("canvas").bounding_box()
    rings = phone.dialog.get_by_role("button", name="corner").all()
    for ring, (x, y) in zip(rings, [(222, 122), (492, 122), (492, 302), (222, 302)], strict=True):
        ring.hover()
        phone.page.mouse.down()
        scale = frame["width"] / picture.width
        phone.page.mouse.move(frame["x"] + x * scale, frame["y"] + y * scale, steps=2)
        phone.page.mouse.up()
    phone.dialog.get_by_label("Rows").select_option("2")
    phone.dialog.get_by_label("Columns").select_option("3")
    phone.button("Read this grid").tap()
    phone.sees_tiles("set/ran")

    phone.button("Wrong grid?").tap()
    expect(phone.dialog.get_by_label("Columns")).to_have_value("3")


def test_exif_orientation(phone):
    exif = Image.Exif()
    exif[0x0112] = 6
    stored = draw_board("sert/gaph/ltde", DICE).rotate(90, expand=True)  # dice show no way up
    choose(phone.open(CLASSIC_LINK), saved(stored, "JPEG", exif=exif), "photo.jpeg")
    expect(phone.button("Wrong grid?")).to_be_visible()
    phone.sees_tiles("sert/gaph/ltde")


def test_bad_files_get_a_remedy_and_the_board_stays(phone):
    phone.open(CLASSIC_LINK)
    for name, data, message in [
        ("cut.png", SHOT[:900], "damaged"),
        ("empty.png", b"", "damaged"),
        ("photo.heic", b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
        ("vast.png", saved(Image.new("1", (10_001, 10_000))), "100 megapixels"),
    ]:
        choose(phone, data, name)
        expect(phone.dialog.get_by_role("alert")).to_contain_text(message)
        phone.close_sheet()
    phone.sees_tiles(CLASSROOM)
