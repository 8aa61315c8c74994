"""Where the page meets the device: the share sheet, the camera, the printer and a QR scanner."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from ..conftest import ROOT
from .pages import CLASSROOM_LINK
from .test_offline import KEPT
from .test_picture import LINE, SHOT

ON_ANDROID = "Object.defineProperty(navigator, 'userAgent', {value: 'Mozilla/5.0 (Android 14)'})"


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


def scanned(visitor, code):
    """What a scanner reads from the pixels on the screen."""
    picture = Image.open(io.BytesIO(code.screenshot())).convert("RGBA")
    visitor.page.evaluate((ROOT / "node_modules/jsqr/dist/jsQR.js").read_text("utf-8"))
    return visitor.page.evaluate(
        """([hex, ...size]) => {
            const pixels = Uint8ClampedArray.from(hex.match(/../g), (it) => parseInt(it, 16));
            return jsQR(pixels, ...size, {inversionAttempts: 'dontInvert'})?.data;
        }""",
        [picture.tobytes().hex(), *picture.size],
    )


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


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_link_is_shared_by_the_system_sheet_or_a_qr_code(phone, scheme):
    phone.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    phone.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    phone.open(CLASSROOM_LINK).button("Share").tap()
    code = phone.page.get_by_role("img", name="QR code")
    assert scanned(phone, code) == phone.url + CLASSROOM_LINK
    phone.button("Send…").tap()
    assert phone.page.evaluate("shared.url") == phone.url + CLASSROOM_LINK


def test_print_opens_the_printer_and_the_sheet_s_code_leads_to_its_game(user):
    user.page.add_init_script("window.print = () => { window.printed = true; }")
    user.open(f"{CLASSROOM_LINK}&view=sheet").page.get_by_role("button", name="Print").click()
    assert user.page.evaluate("window.printed")
    sheet = user.page.get_by_test_id("worksheet")
    link = sheet.get_by_role("link").get_attribute("href")
    user.page.emulate_media(media="print")
    assert scanned(user, sheet.get_by_role("img", name="QR code")) == link
