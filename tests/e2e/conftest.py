from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.chromium import launch_options, quickest_launch_options

from .hosting import Host
from .pages import PHONE, Visitor

expect.set_options(timeout=30_000)


def pytest_collection_modifyitems(items):
    """A starved browser can miss a timeout. A second try is listed in the summary as RERUN."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    is_headless = browser_type_launch_args.get("headless", True)
    options = quickest_launch_options if is_headless else launch_options
    return browser_type_launch_args | options(playwright)


@pytest.fixture
def host(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def newcomer(browser, host):
    """Makes visitors who have never seen the site, each with a profile of their own."""
    visitors = []

    def make(**options):
        visitors.append(Visitor(browser.new_context(**options), host.url))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.page.context.close()
        assert visitor.faults == []


@pytest.fixture(scope="session")
def lasting_host(site):
    with Host(site) as running:
        yield running


def returning_visitor(browser, url, **options):
    """A profile that has the site and its snapshot already, so that its pages open quickly."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
    first = Visitor(context, url).open()
    first.wait_until_all_is_saved()
    first.page.close()
    return context


@pytest.fixture(scope="session")
def desktop_profile(browser, lasting_host):
    return returning_visitor(browser, lasting_host.url)


@pytest.fixture(scope="session")
def phone_profile(browser, lasting_host):
    return returning_visitor(browser, lasting_host.url, **PHONE)


def visit(profile, url):
    visitor = Visitor(profile, url)
    yield visitor
    devtools = profile.new_cdp_session(visitor.page)
    origin = "/".join(url.split("/")[:3])
    visitor.page.goto("about:blank")
    stores = {"origin": origin, "storageTypes": "local_storage,indexeddb"}
    devtools.send("Storage.clearDataForOrigin", stores)
    visitor.page.close()
    assert visitor.faults == []


@pytest.fixture
def user(desktop_profile, lasting_host):
    yield from visit(desktop_profile, lasting_host.url)


@pytest.fixture
def phone(phone_profile, lasting_host):
    yield from visit(phone_profile, lasting_host.url)
