import { button, byId, el, fill, plural } from "../dom.js";
import { attempt, openDialog, showDialog } from "./dialogs.js";
import { notes, problem, reportingIn, toast } from "./messages.js";

/**
 * The user's own word lists and board files, picked or dropped.
 * @param {App} app
 */
export function mountFiles({ store, engine, address, lists, config }) {
  const messages = byId("own-list-messages");

  /** @param {File} file */
  function openBoard(file) {
    return attempt(async () => {
      const bytes = await read(file, config.limits.boardBytes);
      const { text, notes: said } = await engine.runOnFile("decode_board", bytes);
      address.go({ game: { ...store.state.game, board: text }, view: "solve" });
      if (said.length) toast(said.join(" "));
    });
  }

  /** @param {File} file */
  function addList(file) {
    openDialog("own-lists");
    return reportingIn(messages, async () => {
      fill(messages, ...notes([`Reading ${file.name}…`]));
      const bytes = await read(file, config.limits.listBytes);
      const facts = await engine.runOnFile("inspect_list", bytes);
      const isKept = await lists.add({ ...facts, name: file.name, bytes }).then(
        () => true,
        () => false,
      );
      address.adjust({ dict: facts.id, list: file.name });
      const warning =
        "The list could not be saved, because this browser's storage is full or blocked. " +
        "It works until you close the page.";
      fill(messages, !isKept && problem(warning));
    });
  }

  /** @param {OwnList} list */
  function remove({ id }) {
    if (store.state.game.dict === id) address.adjust({ dict: config.defaults.dict, list: "" });
    byId("add-list").focus();
    return reportingIn(messages, () => lists.remove(id));
  }

  pickWith("open-board", "board-file", openBoard);
  pickWith("add-list", "list-file", addList);
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (byId("own-lists", "dialog").open) return void addList(file);
    // "cat, dog, hen" is a fine board and a fine word list, so only its owner can say.
    const choices = [
      button("A board", () => openBoard(file)),
      button("A word list", () => addList(file)),
    ];
    showDialog(`What is ${file.name}?`, el("div", { class: "row fill" }, ...choices));
  });

  store.watch(["ownLists"], ({ ownLists }) => {
    const rows = ownLists.map((list) => {
      const removal = button("Remove", () => remove(list), "quiet");
      removal.setAttribute("aria-label", `Remove ${list.name}`);
      const title = el("p", {}, el("b", {}, list.name), `, ${plural(list.count, "word")}`);
      return el("div", { class: "own-list" }, el("div", {}, title, ...notes(list.notes)), removal);
    });
    fill(byId("own-list-rows"), ...rows);
  });
}

/**
 * @param {string} buttonId
 * @param {string} inputId
 * @param {(file: File) => unknown} use
 */
function pickWith(buttonId, inputId, use) {
  const input = byId(inputId, "input");
  byId(buttonId).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    if (input.files?.[0]) use(input.files[0]);
    input.value = ""; // so that the same file can be picked again
  });
}

/**
 * @param {File} file
 * @param {number} limit
 */
function read(file, limit) {
  if (file.size <= limit) return file.arrayBuffer();
  throw new Error(
    `${file.name} is over ${Math.floor(limit / 2 ** 20)} MB, the limit. Use a smaller file.`,
  );
}
