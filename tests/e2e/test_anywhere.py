"""The site on a host as it comes, and in browsers that are old, locked down or on iOS."""

import re

import pytest
from playwright.sync_api import expect

from scripts.nginx import HELP, find_nginx

from ..samples import CLASSROOM_ENABLE, RICHEST
from .hosting import nginx
from .pages import CLASSROOM_LINK, Visitor

# Newer than Chrome 112, Firefox 121 or Safari 16.4. esbuild lowers syntax, but not these.
NEWER_SCRIPT = r"""AbortSignal\.any|\.withResolvers|\.groupBy\(|fromAsync|Promise\.try
|URL\.(canParse|parse)
|\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom)\(
|\.(keys|values|entries|matchAll)\([^()]*\)\.(map|filter|take|toArray|some|every|find|reduce)\(
|Iterator\.from|RegExp\.escape|Intl\.Segmenter|showPopover|checkVisibility|startViewTransition
|requestIdleCallback|scheduler\.|\.(to|from)Base64|\.bytes\(\)|Math\.sumPrecise|getOrInsert"""
NEWER_STYLE = r"""light-dark\(|@starting-style|@scope|anchor\(|position-area|popover
|\((from\ )|calc-size|(?<![.\w])(round|mod|abs)\(|content:[^;}]*["')]\ ?/\ ?["']"""


def test_the_site_runs_on_nginx_as_it_is_installed(browser, site, tmp_path):
    program = find_nginx() or pytest.skip(HELP)
    with browser.new_context() as context:
        with nginx(program, site, tmp_path) as url:
            user = Visitor(context, url).open(CLASSROOM_LINK)
            expect(user.words).to_have_text(CLASSROOM_ENABLE)
            user.wait_until_all_is_saved()
        user.open(f"?board={RICHEST}&dict=enable").sees(1044)


@pytest.mark.parametrize(
    ("lack", "message"),
    [
        ("delete window.WebAssembly", "WebAssembly, which is turned off"),
        ("delete window.DecompressionStream", "too old"),
        ("delete Array.prototype.toSorted", "Firefox 121"),
        ("CSS.supports = () => false", "too old"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why(newcomer, host, lack, message):
    user = newcomer()
    user.page.add_init_script(lack)
    user.open(CLASSROOM_LINK)
    expect(user.alert).to_contain_text(message)
    expect(user.page.get_by_role("button")).to_have_count(0)
    assert not host.was_asked_for("*worker.js")


def test_the_page_opened_as_a_file_says_what_to_do(browser, site):
    with browser.new_page() as page:
        page.goto((site / "index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("cannot run from a file")


def test_the_script_that_says_so_has_no_syntax_that_an_old_browser_refuses(site):
    boot = re.search(r"<script data-folder.*?>(.*?)</script>", (site / "index.html").read_text())[1]
    assert "too old" in boot
    assert not re.search(r"=>|`|\?\.\D|\?\?|\basync\b|\bclass ", boot)


def test_nothing_is_newer_than_the_oldest_browsers(site):
    found = []
    (app,) = site.glob("app-*")
    for path in [*app.glob("*.js"), *app.glob("*.css"), site / "sw.js"]:
        text = path.read_text("utf-8")
        # Object.keys and its like give arrays, which have always had these methods.
        text = re.sub(r"Object\.(keys|values|entries)", "", text)
        sheets = (
            [text] if path.suffix == ".css" else re.findall(r"replaceSync\((.*?)\);doc", text, re.S)
        )
        found += [(path.name, it[0]) for it in re.finditer(NEWER_SCRIPT, text, re.VERBOSE)]
        found += [
            (path.name, it[0]) for it in re.finditer(NEWER_STYLE, "".join(sheets), re.VERBOSE)
        ]
    assert found == []


# Pyodide's two helpers that use WebAssembly's garbage collector, which can crash WebKit on iOS.
COUNT_HELPERS = """
    globalThis.helpers = 0;
    const count = (bytes) => {
        helpers += /trampoline_call|Jsv_GetError_import/.test(new TextDecoder().decode(bytes));
        return bytes;
    };
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (bytes) => compile(count(bytes));
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(count(bytes)) });
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });
"""


@pytest.mark.parametrize(
    ("device", "helpers"),
    [
        pytest.param({"user_agent": "Mozilla/5.0 (iPhone) Safari/604.1"}, 0, id="iPhone"),
        pytest.param({"has_touch": True}, 0, id="iPad that calls itself a Mac"),
        pytest.param({}, 2, id="Mac"),
    ],
)
def test_on_ios_python_starts_without_the_helpers_that_crash_it(newcomer, site, device, helpers):
    user = newcomer(service_workers="block", **device)
    user.page.add_init_script(
        """const fingers = navigator.maxTouchPoints * 5;
        Object.defineProperty(navigator, 'maxTouchPoints', {value: fingers});
        const Plain = Worker;
        window.Worker = function (url, options) {
            return new Plain(url.endsWith('/worker.js') ? 'app/watched.js' : url, options);
        };"""
    )
    real = next(site.glob("app-*/worker.js")).read_text("utf-8")
    script = {"body": f"{{{COUNT_HELPERS}}}\n{real}", "content_type": "text/javascript"}
    user.page.context.route("**/watched.js", lambda route: route.fulfill(**script))
    user.open(f"#board={RICHEST}&dict=enable").sees(1044)
    assert user.page.workers[0].evaluate("helpers") == helpers
