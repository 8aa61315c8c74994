"""Setting the page's long waits, so that a test neither sits through one nor races against it."""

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
