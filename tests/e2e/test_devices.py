"""Where the page meets the device: the share sheet, the printer and a QR scanner."""

import io

from PIL import Image

from ..conftest import ROOT
from .pages import CLASSROOM_LINK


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


def test_a_link_is_shared_by_the_system_sheet_or_a_qr_code(phone):
    phone.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    phone.open(CLASSROOM_LINK).button("Share").tap()
    code = phone.page.get_by_role("img", name="QR code")
    for scheme in ("light", "dark"):
        phone.page.emulate_media(color_scheme=scheme)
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
