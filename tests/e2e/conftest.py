"""The visitors of the browser tests, cheapest first.

`user`, `phone`  A new tab in a browser that has the site, and a Python that is running already.
`returning()`    A second visit in a browser of its own, for a locale, a release or a fault.
`newcomer()`     A first visit, on `host`. It takes seconds, so keep it for tests of start-up.
"""

import shutil
import tempfile
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from scripts.chromium import OPTIMISE_PYTHON, launch_options, quickest_launch_options

from .hosting import Host
from .lending import Lender
from .pages import CLASSROOM_LINK, PATIENCE_SECONDS, PHONE, Visitor

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@pytest.fixture(scope="session")
def browser_type(playwright):
    """The plugin's is parametrised, so a test without that parameter would restart the browsers."""
    return playwright.chromium


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    is_headless = browser_type_launch_args.get("headless", True)
    options = quickest_launch_options if is_headless else launch_options
    return browser_type_launch_args | options(playwright)


@pytest.fixture(autouse=True)
def no_faults():
    yield
    faults = [fault for visitor in Visitor.of_this_test for fault in visitor.faults]
    Visitor.of_this_test.clear()
    assert faults == []


@pytest.fixture
def host(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def newcomer(browser, host):
    """Makes visitors who have never seen the site. Options are those of a Playwright context."""
    visitors = []

    def make(**options):
        visitors.append(Visitor(browser.new_context(**options), host.url))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.page.context.close()


@pytest.fixture(scope="session")
def lasting_host(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def usual_host(lasting_host, site):
    """Where `user`, `phone` and `returning()` got the site. Its faults end with the test."""
    lasting_host.requests.clear()
    yield lasting_host
    lasting_host.reset(site)


def leave_no_records(visitor, staying):
    """Closes the other tabs, and drops what the page stored. The site and its snapshot stay."""
    context = visitor.page.context
    for tab in set(context.pages) - {staying}:
        tab.close()
    stores = {"origin": visitor.origin, "storageTypes": "local_storage,indexeddb"}
    devtools = context.new_cdp_session(staying)
    devtools.send("Storage.clearDataForOrigin", stores)
    devtools.detach()


@pytest.fixture(scope="session")
def warm_browser(browser_type, browser_type_launch_args, lasting_host, tmp_path_factory):
    """Starts browsers, each on a copy of a profile that has made one visit."""

    def launch(profile, **options):
        options |= {"permissions": ["clipboard-read", "clipboard-write"]}
        options["reduced_motion"] = "reduce"  # frames drawn without a graphics card are dear
        return browser_type.launch_persistent_context(profile, **browser_type_launch_args | options)

    original = tmp_path_factory.mktemp("profile")
    with launch(original) as context:
        first = Visitor(context, lasting_host.url).open(CLASSROOM_LINK)
        first.wait_until_all_is_saved()
        leave_no_records(first, context.pages[0])
    copies = tmp_path_factory.mktemp("copies")
    yield lambda **options: launch(
        shutil.copytree(original, tempfile.mkdtemp(dir=copies), dirs_exist_ok=True), **options
    )
    shutil.rmtree(copies, ignore_errors=True)


@pytest.fixture
def returning(warm_browser, usual_host):
    """Makes visitors who have been here once. Options are those of a Playwright context."""
    visitors = []

    def make(**options):
        visitors.append(Visitor(warm_browser(**options), usual_host.url))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.page.context.close()


@pytest.fixture(scope="session")
def new_lender(warm_browser, browser_type_launch_args, lasting_host):
    args = [*browser_type_launch_args["args"], OPTIMISE_PYTHON]  # the last such flag counts
    with ExitStack() as browsers:
        yield lambda **options: Lender(
            browsers.enter_context(warm_browser(args=args, **options)), lasting_host.url
        )


@pytest.fixture(scope="session")
def desktop_profile(new_lender):
    return new_lender()


@pytest.fixture(scope="session")
def phone_profile(new_lender):
    return new_lender(**PHONE)


def visit(lender, request):
    visitor = Visitor(lender.page.context, lender.url)
    if not request.node.get_closest_marker("own_python"):
        lender.lend_to(visitor, subject=request.path.name)
    yield visitor
    leave_no_records(visitor, lender.page)


@pytest.fixture
def user(desktop_profile, request):
    yield from visit(desktop_profile, request)


@pytest.fixture
def phone(phone_profile, request):
    yield from visit(phone_profile, request)
