"""`make test-browsers`. Playwright cannot drive a system Firefox or WebKit, so Selenium does."""

import shutil

import pytest
from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import boggle

from ..e2e.hosting import Host
from ..e2e.pages import CLASSROOM_LINK, PATIENCE_SECONDS
from ..picture.drawing import draw_board, saved, screenshot
from ..samples import RICHEST

# Selenium, unlike Playwright, does not wait by itself for an element that is being drawn.
NOT_DRAWN_YET = [
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
]
HOLD_CACHES = """const [done] = arguments;
caches.keys().then(async (names) => {
    window.held = await Promise.all(names.map((name) => caches.open(name)));
    done();
});"""


def firefox():
    program = shutil.which("firefox") or shutil.which("firefox-esr")
    driver = shutil.which("geckodriver")
    if not (program and driver):
        pytest.skip("Firefox and geckodriver are not both on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    driver = shutil.which("WebKitWebDriver") or pytest.fail("Install webkit2gtk-driver")
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver))


class Tab:
    def __init__(self, browser):
        self.browser = browser

    def until(self, selector, act, by=By.CSS_SELECTOR):
        wait = WebDriverWait(self.browser, PATIENCE_SECONDS, 0.1, NOT_DRAWN_YET)
        try:
            wait.until(lambda browser: act(browser.find_element(by, selector)))
        except TimeoutException:
            shown = self.browser.execute_script("return document.body.innerText")[:600]
            pytest.fail(f"Waited in vain for {selector}. The page says:\n{shown}", pytrace=False)

    def has(self, selector):
        self.until(selector, lambda _: True)

    def click(self, selector, by=By.CSS_SELECTOR):
        self.until(selector, lambda element: element.click() or True, by)

    def sees(self, count):
        self.has(f'[data-testid=summary][data-count="{count}"]')

    def reads_picture(self, board, folder):
        file = folder / "shot.png"
        file.write_bytes(saved(screenshot(draw_board(board))))
        self.until("[data-testid=picture]", lambda field: field.send_keys(str(file)) or True)
        self.sees(len(boggle.solve(board, dictionary="enable").words))
        assert f"board={board}&" in self.browser.current_url

    def reload(self):
        # Not refresh(): in Firefox that is a hard reload, which skips the service worker.
        self.browser.execute_script("document.documentElement.id = 'left'; location.reload()")
        self.has("html:not(#left)")


@pytest.mark.parametrize("launch", [webkit, firefox])
def test_a_visit_solves_and_reads_a_picture_and_both_work_offline(site, launch, tmp_path):
    with Host(site) as host, launch() as browser:
        tab = Tab(browser)
        browser.get(host.url + CLASSROOM_LINK)
        # WebKit is driven in a private window, which empties a cache once nothing has it open.
        # So this tab holds them all, taking over from the worker that makes the snapshot.
        browser.execute_script("Worker.prototype.terminate = () => {}")
        tab.sees(19)
        tab.has(".offline[data-settled=true]")
        browser.execute_async_script(HOLD_CACHES)

        browser.switch_to.new_window("tab")
        browser.get(f"{host.url}index.html#board={RICHEST}&dict=enable")
        tab.sees(1044)
        tab.reads_picture("sert/gian/lted/omsh", tmp_path)

        host.stop()
        tab.reload()
        tab.has('html[data-started-by="snapshot"]')
        tab.reads_picture("tape/inol/grds/wemu", tmp_path)
        tab.click("[data-testid=word]")
        tab.has('[data-step="3"]')

        tab.click("//button[.='New board']", By.XPATH)
        for letter in "SCVSALTA":
            tab.click(f"//*[@aria-label='Keypad']//button[.='{letter}']", By.XPATH)
        ActionChains(browser).send_keys("nfdx", Keys.BACKSPACE, "tgtam").perform()
        tab.sees(63)
