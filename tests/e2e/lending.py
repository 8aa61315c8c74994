"""One running Python for many pages, since starting it would be nearly half of a test's cost."""

import json
from pathlib import Path

from .pages import Visitor

LEND = Path(__file__).with_name("lend_python.js").read_text("utf-8")
# A channel has all that the page uses of a worker. After a failure the page starts a real one.
BORROW = """((subject) => {
    let hasBorrowed = false;
    window.Worker = new Proxy(Worker, {
        construct(Real, [path, options]) {
            if (hasBorrowed || !path.endsWith("/worker.js")) return new Real(path, options);
            hasBorrowed = true;
            const channel = new BroadcastChannel("python");
            channel.postMessage({ url: new URL(path, document.baseURI).href, options, subject });
            return Object.assign(channel, { terminate: channel.close });
        },
    });
})"""


class Lender(Visitor):
    """The tab that holds the worker."""

    def __init__(self, context, url):
        super().__init__(context, url)
        self.open("licences.txt").page.evaluate(LEND)

    def lend_to(self, visitor, subject):
        """Call before the page opens. Any further tab starts a Python of its own."""
        self.faults.clear()
        self.of_this_test.append(self)
        visitor.page.add_init_script(f"{BORROW}({json.dumps(subject)})")
