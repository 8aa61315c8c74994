// Runs in a tab that stays open. It keeps the site's own worker going, and lends it to one page
// after another. Each finds it as a snapshot would have it: idle, in English, with no own list.
() => {
  const page = new BroadcastChannel("python");
  const jobs = new Map(); // of the calls under way, by Comlink's id
  let worker, subject, isSpoiled, hasExtras;
  let held = null; // a new page's messages, until the last page's jobs have stopped

  function cancel(value) {
    worker.postMessage({ type: "APPLY", path: ["cancel"], argumentList: [{ type: "RAW", value }] });
  }

  function fromWorker({ data }) {
    jobs.delete(data.id);
    if (held) release();
    else page.postMessage(data);
  }

  function toWorker(message) {
    const [[name], first] = [message.path, message.argumentList[0]?.value];
    if (name === "run" || name === "install") jobs.set(message.id, first);
    isSpoiled ||= name === "addFile" && first.startsWith("own-");
    isSpoiled ||= name === "started" && Boolean(first); // a catalogue
    hasExtras ||= name === "install";
    worker.postMessage(message);
  }

  function release() {
    if (jobs.size) return;
    const messages = held;
    held = null;
    messages.forEach(toWorker);
  }

  function lend(wish) {
    // Never used. While one worker lives, later ones share the WebAssembly that was compiled.
    window.idleWorker ??= new Worker(wish.url, wish.options);
    // Extras take seconds to install, so tests with the same subject share them.
    if (!worker || isSpoiled || (hasExtras && wish.subject !== subject)) {
      worker?.terminate();
      worker = Object.assign(new Worker(wish.url, wish.options), { onmessage: fromWorker });
      jobs.clear();
      isSpoiled = hasExtras = false;
    }
    subject = wish.subject;
    for (const job of jobs.values()) cancel(job);
    held = [];
    release();
  }

  page.onmessage = ({ data }) => {
    if (data.url) lend(data);
    else if (held) held.push(data);
    else toWorker(data);
  };
};
