import { AS_TYPED, byId, el } from "../dom.js";
import { BLANK, HOLE, resized, sketchOfTiles } from "../sketch.js";
import { moveWithArrows, Tiles, tileLabel } from "./tiles.js";

// Thousands of text fields would make the page crawl. A larger board is edited as text.
const MAX_EDITABLE_TILES = 1024;
const LONGEST_TILE = 3;
// Android keyboards call all typing a composition, so waiting for one to end would never advance.
const ALWAYS_COMPOSES = navigator.userAgent.includes("Android");

/** @type {Record<string, string>} */
const KEYS = { " ": HOLE, _: HOLE, "#": HOLE, "*": BLANK };

/**
 * The solver's grid: typed into, or tapped to filter the words.
 * @param {App} app
 */
export function mountGridEditor({ store, address }) {
  const tiles = new Tiles(makeFace);
  byId("grid").append(tiles.element);
  moveWithArrows(tiles);
  /** @type {Position} */
  let current = [0, 0];
  /** @type {string | null} The letters so far of a longer tile, while one is being typed. */
  let longer = null;

  /**
   * @param {Position} position
   * @param {number} tileCount
   */
  function makeFace([row, column], tileCount) {
    const tabindex = row + column ? -1 : 0;
    if (!tabindex) current = [0, 0];
    if (tileCount > MAX_EDITABLE_TILES) return el("span", { tabindex });
    const name = `Row ${row + 1}, column ${column + 1}`;
    const readonly = store.state.tapMode !== "edit";
    return el("input", {
      ...AS_TYPED,
      "aria-label": name,
      tabindex,
      readonly,
      enterkeyhint: "done",
    });
  }

  /** @param {string} tile */
  function put(tile) {
    const { written, played } = store.state.reading;
    const withTile = (/** @type {string[][]} */ rows) =>
      rows.with(current[0], rows[current[0]].with(current[1], tile));
    const sketch = { ...sketchOfTiles(withTile(written)), played: withTile(played) };
    address.edit(sketch.line, sketch);
    tiles.paint(current);
  }

  /** @param {number} steps */
  function move(steps) {
    longer = null;
    const width = tiles.rows[0].length;
    const index = current[0] * width + current[1] + steps;
    if (index < 0 || index >= tiles.rows.length * width) return;
    tiles.face([Math.floor(index / width), index % width]).focus();
  }

  /** @param {string} text One keystroke, or whatever was pasted or dictated. */
  function type(text) {
    const letters = text.toLowerCase();
    tiles.paint(current);
    if (letters === "(") {
      longer = "";
      put(HOLE);
    } else if (longer !== null && /^\p{L}+$/u.test(letters)) {
      longer += letters;
      put(longer);
      if (longer.length >= LONGEST_TILE) move(1);
    } else if (longer !== null && /^[ )]$/.test(letters)) {
      move(1);
    } else if (/^([^/,;|)\n\t]|[\p{L}\p{M}]{2,3})$/u.test(letters)) {
      put(KEYS[letters] ?? letters);
      move(1);
    } else if (letters.trim().length > 1) {
      address.go({ game: { ...store.state.game, board: text } });
    }
  }

  function erase() {
    if (tiles.rows[current[0]][current[1]] === HOLE) move(-1);
    longer = null;
    put(HOLE);
  }

  /** @param {Event} event */
  function onInput(event) {
    const { target, inputType = "", data, isComposing } = /** @type {InputEvent} */ (event);
    if (target !== tiles.face(current) || (isComposing && !ALWAYS_COMPOSES)) return;
    if (inputType.startsWith("delete")) return erase();
    const { value } = /** @type {HTMLInputElement} */ (target);
    const added = value.replace(tileLabel(tiles.rows[current[0]][current[1]]), "");
    const text = inputType === "insertText" && data ? data : added;
    if (text) type(text);
  }

  const isEditing = () => store.state.tapMode === "edit";
  const tapCurrent = () => {
    const isSame = `${store.state.tappedTile}` === `${current}`;
    store.set({ tappedTile: isSame ? null : current });
  };

  tiles.grid.addEventListener("input", onInput);
  tiles.grid.addEventListener("compositionend", (event) => ALWAYS_COMPOSES || onInput(event));
  tiles.grid.addEventListener("focusin", ({ target }) => {
    const position = tiles.positionOf(target) ?? current;
    if (`${position}` !== `${current}`) longer = null;
    current = position;
  });
  tiles.grid.addEventListener("focusout", ({ relatedTarget, target }) => {
    const left = tiles.positionOf(target);
    // A phone keyboard may write its composition into the field once more as it leaves.
    if (left) setTimeout(() => tiles.rows[left[0]]?.[left[1]] && tiles.paint(left));
    if (!tiles.positionOf(relatedTarget)) address.finishEdit();
  });
  tiles.grid.addEventListener("click", ({ target }) => {
    if (!isEditing() && tiles.positionOf(target)) tapCurrent();
  });
  tiles.grid.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (!isEditing() && (event.key === "Enter" || event.key === " ")) tapCurrent();
    else if (isEditing() && event.key === "Backspace") erase();
    else if (isEditing() && event.key === "Delete") put(HOLE);
    else if (event.key === "Enter") tiles.face(current).blur();
    else return;
    event.preventDefault();
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isInGrid = Boolean(tiles.positionOf(event.target));
    const isInField = /** @type {Element} */ (event.target).matches?.("input, textarea");
    if (!text.trim() || store.state.view !== "solve" || (isInField && !isInGrid)) return;
    event.preventDefault();
    if (isInGrid && isEditing()) type(text);
    else address.go({ game: { ...store.state.game, board: text } });
  });

  const keys = byId("tile-keys", "fieldset");
  keys.addEventListener("mousedown", (event) => event.preventDefault()); // keep the keyboard up
  keys.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    tiles.face(current).focus();
    type(longer !== null && target.value === "(" ? ")" : target.value);
  });

  const mode = byId("tap-mode", "select");
  mode.addEventListener("change", () => store.set({ tapMode: mode.value }));
  byId("clear").addEventListener("click", () => {
    const empty = resized([], tiles.rows.length, tiles.rows[0].length);
    store.set({ tapMode: "edit" });
    address.finishEdit();
    address.edit("", empty);
    tiles.face([0, 0]).focus();
  });

  store.watch(["reading", "view"], ({ reading, view }) => {
    // A challenge keeps its board covered, so it is not drawn here even while hidden.
    tiles.draw(view === "play" ? resized([], 4, 4).played : reading.played);
  });
  store.watch(["problem"], ({ problem }) =>
    tiles.element.classList.toggle("stale", Boolean(problem)),
  );
  store.watch(["tapMode"], ({ tapMode }) => {
    mode.value = tapMode;
    keys.disabled = !isEditing();
    for (const input of tiles.grid.querySelectorAll("input")) input.readOnly = !isEditing();
    if (isEditing()) store.set({ tappedTile: null });
  });
  store.watch(["tappedTile"], ({ tappedTile }) => {
    tiles.grid.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    if (tappedTile) tiles.cells[tappedTile[0]][tappedTile[1]].setAttribute("aria-selected", "true");
  });
  return tiles;
}
