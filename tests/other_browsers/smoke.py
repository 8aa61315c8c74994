"""`make test-browsers`. Playwright cannot drive a system Firefox or WebKit, so Selenium does."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from ..e2e.hosting import Host
from ..e2e.pages import CLASSROOM_LINK
from ..samples import RICHEST


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.fail(f"{names[0]} is not on PATH; see docs/architecture.md")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_links_are_solved_and_a_board_is_entered_with_the_server_stopped(site, launch):
    with Host(site) as host, launch() as browser:

        def wait_for(selector):
            wait = WebDriverWait(browser, 60)
            return wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector))

        browser.get(host.url + CLASSROOM_LINK)
        wait_for('[data-testid=summary][data-count="19"]')
        wait_for(".offline[data-settled=true]")
        host.stop()
        browser.get(f"{host.url}index.html#board={RICHEST}&dict=enable")
        wait_for('[data-testid=summary][data-count="1044"]')
        # Not refresh(): in Firefox that is a hard reload, which skips the service worker.
        browser.execute_script("document.body.replaceChildren(); location.reload()")
        wait_for(".rare [data-testid=word]").click()
        assert wait_for('[data-step="3"]').is_displayed()

        wait_for(".board-buttons .primary").click()
        for letter in "SCVSALTA":
            browser.find_element(By.XPATH, f"//*[@class='keypad']//button[.='{letter}']").click()
        ActionChains(browser).send_keys("nfdx", Keys.BACKSPACE, "tgtam").perform()
        wait_for('[data-testid=summary][data-count="63"]')
