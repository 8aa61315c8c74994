// Runs in the page before its own scripts, and times what appears in it.

/** @param {string} selector */
function appears(selector) {
  return new Promise((resolve, reject) => {
    setTimeout(reject, 90_000, new Error(`${selector} never appeared`));
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      document.documentElement.getBoundingClientRect(); // layout counts too
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

const times = {};
appears(".die").then(
  (board) => Object.assign(times, { board }),
  () => {},
);

globalThis.stopwatch = {
  done: appears('[data-testid="word"]').then((answer) => ({ ...times, answer })),

  /** @param {string} board */
  async type(board) {
    const box = document.getElementById("board-text");
    const start = performance.now();
    box.value = board;
    box.dispatchEvent(new Event("input"));
    return (await appears('[data-testid="summary"]')) - start;
  },

  /** Goes to another link without a reload, and waits for its result. @param {string} hash */
  async follow(hash) {
    const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = hash;
    await changed;
    await new Promise(requestAnimationFrame);
    const summary = '[data-testid="summary"]';
    if (!document.querySelector(summary)) await appears(summary);
  },
};
