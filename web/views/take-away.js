import { button, byId, el, onAction } from "../dom.js";
import { attempt, showDialog } from "./dialogs.js";
import { toast } from "./messages.js";

/** @type {Record<string, string>} */
const FILE_NAMES = { text: "foundwords", csv: "foundwords.csv", json: "foundwords.json" };

/**
 * Links, copies and downloads.
 * @param {App} app
 */
export function mountTakeAway({ store, engine, address }) {
  byId("copy-link").addEventListener("click", () => copy(address.link(), "Link copied"));
  byId("share").addEventListener("click", () =>
    attempt(() => showShareDialog("Share", address.link())),
  );
  onAction("data-exports", (format) =>
    attempt(async () => {
      const { words, complete } = requireResult(store.state);
      // From the words at hand: Safari lets a page copy only straight after a tap.
      if (format === "copy")
        return copy(words.join("\n"), complete ? "Words copied" : "Copied the words so far");
      const text = await engine.run("export", { request: store.state.game, file_format: format });
      // Excel reads a CSV as UTF-8 only if it starts with a byte order mark.
      const mark = format === "csv" && /[^\n -~]/.test(text) ? "\ufeff" : "";
      saveFile(complete ? FILE_NAMES[format] : `incomplete-${FILE_NAMES[format]}`, mark + text);
    }),
  );
}

/** @param {State} state */
export function requireResult({ result, view, problem }) {
  if (view === "play")
    throw new Error("That would give the game away. Go back to the solver first.");
  if (result) return result;
  throw new Error(
    problem?.message ?? "There is no solved board yet. Enter one in the solver first.",
  );
}

/**
 * @param {string} text
 * @param {string} confirmation
 */
export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    const box = el("textarea", { readonly: true, rows: 5, "aria-label": "Text to copy" }, text);
    showDialog(
      "Copy this",
      el("p", { class: "muted" }, "The browser did not let the page copy it."),
      box,
    );
    box.select();
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  // With a text type, browsers would add ".txt" to "foundwords".
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} title
 * @param {string} url
 * @param {string} [text] Goes with the link.
 */
export async function showShareDialog(title, url, text) {
  const { qrCode } = await import("./qr-code.js");
  const send = () => navigator.share({ url, text }).catch(() => {}); // rejects if dismissed
  const copyAll = () => {
    dialog.close();
    copy(text ? `${text}\n${url}` : url, "Copied");
  };
  const dialog = showDialog(
    title,
    text && el("p", {}, text),
    el("div", { class: "centred" }, qrCode(url)),
    el("input", { readonly: true, value: url, "aria-label": "Link" }),
    el(
      "div",
      { class: "row fill" },
      button("Copy", copyAll),
      "share" in navigator && button("Send…", send, "primary"),
    ),
  );
}
