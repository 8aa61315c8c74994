"""Setting the page's long waits, so that a test neither sits through one nor races against it."""

import time
from datetime import timedelta

# Timers run as usual, but a message to this global scope ends those up to a given length at once.
SKIPPABLE = """((scope) => {
    const { setTimeout: set, clearTimeout: clear } = globalThis;
    const pending = new Map();
    globalThis.clearTimeout = (id) => { pending.delete(id); clear(id); };
    globalThis.setTimeout = (act, delay, ...given) => {
        const end = () => { clearTimeout(id); act(...given); };
        const id = set(end, delay);
        pending.set(id, { end, delay });
        return id;
    };
    AbortSignal.timeout = (delay) => {
        const controller = new AbortController();
        setTimeout(() => controller.abort(new DOMException("", "TimeoutError")), delay);
        return controller.signal;
    };
    globalThis.skips = new BroadcastChannel(`skip in ${scope}`);
    skips.onmessage = ({ data: seconds }) => {
        for (const [id, { end, delay }] of [...pending]) {
            if (pending.has(id) && delay <= seconds * 1000) end();
        }
    };
})"""
SEARCH_SECONDS = """{
    const { stringify } = JSON;
    JSON.stringify = (value, ...rest) => {
        const isSearch = window.searchSeconds && value?.game && value.seconds;
        return stringify(isSearch ? { ...value, seconds: searchSeconds } : value, ...rest);
    };
}"""
LASTING_TOASTS = """{
    const { setTimeout: set } = window;
    window.setTimeout = (act, delay, ...given) =>
        delay >= 3000 && delay <= 10_000 ? 0 : set(act, delay, ...given);
}"""
# The seconds skipped so far are in `name`, which outlasts a reload.
FROM_2030 = """((start) => {
    const Real = Date;
    const now = () => Real.now() - start + +new Real(2030, 0, 1) + 1000 * window.name;
    window.Date = new Proxy(Real, {
        construct: (_, given) => new Real(...(given.length ? given : [now()])),
        get: (_, key) => (key === "now" ? now : Real[key]),
    });
})"""


def on_new_year_s_day(visitor):
    """Call before the page opens. Unlike Playwright's clock, this is for one tab only."""
    visitor.page.add_init_script(f"{FROM_2030}({time.time() * 1000:.0f})")
    return visitor


def move_clock(visitor, **ahead):
    """By the arguments of a `timedelta`. The page's timers go on as they were."""
    visitor.page.evaluate("more => { name = +name + more }", timedelta(**ahead).total_seconds())


def keep_toasts(visitor):
    """Call before the page opens. A toast then goes only when something dismisses it."""
    visitor.page.add_init_script(LASTING_TOASTS)
    return visitor


def allow_skips(visitor, host=None, worker=None):
    """Call before the page opens. `worker` is a script of `host`: "worker.js" or "sw.js"."""
    visitor.page.add_init_script(f"{SKIPPABLE}('page')")
    if worker:
        host.prefaces[f"*/{worker}"] = f"{SKIPPABLE}('{worker}');\n"


def skip(visitor, seconds, scope="page"):
    """Ends every timer of up to `seconds` that is running in the page, or in that worker."""
    visitor.page.evaluate(
        "([scope, seconds]) => new BroadcastChannel(`skip in ${scope}`).postMessage(seconds)",
        [scope, seconds],
    )


def limit_searches(visitor, seconds):
    """From now until the page is left, a search pauses once it has taken `seconds` in all."""
    visitor.page.evaluate(
        f"seconds => {{ if (!window.searchSeconds) {SEARCH_SECONDS}; searchSeconds = seconds }}",
        seconds,
    )
