import { el } from "../dom.js";
import { HOLE } from "../sketch.js";
import { moveWithArrows, Tiles } from "../views/tiles.js";

// A finger picks a tile only this near its middle, as a share of its width. A diagonal swipe
// passes 0.71 from the middles of the two tiles beside it, so it has room to wobble.
const REACH = 0.38;
const SAMPLES_PER_TILE = 8;

/**
 * Tiles that spell a word when tapped or swiped.
 * @param {number[][]} adjacency For each tile, those that it touches, from Python.
 * @param {{onSpell: (letters: string) => void, onSwiped: () => void}} listener
 */
export function tilePicker(adjacency, { onSpell, onSwiped }) {
  const tiles = new Tiles(([row, column]) =>
    el("button", { type: "button", tabindex: row + column ? -1 : 0 }),
  );
  tiles.element.classList.add("swipeable");
  moveWithArrows(tiles);
  /** @type {number[]} */
  let path = [];
  /** @type {{x: number, y: number, first: number, hasMoved: boolean} | null} */
  let finger = null;

  const width = () => tiles.rows[0].length;
  /** @type {(index: number) => Position} */
  const position = (index) => [Math.floor(index / width()), index % width()];
  const tileAt = (/** @type {number} */ index) => tiles.rows[position(index)[0]][index % width()];
  const canFollow = (/** @type {number} */ index) =>
    !path.includes(index) && adjacency[path[path.length - 1]]?.includes(index);

  /** @param {number[]} indexes */
  function setPath(indexes) {
    path = indexes;
    tiles.showPath(path.map(position));
    onSpell(path.map(tileAt).join(""));
  }

  /** @param {number} index */
  function tap(index) {
    if (tileAt(index) === HOLE) return;
    if (index === path.at(-1)) setPath(path.slice(0, -1));
    else if (path.includes(index)) setPath(path.slice(0, path.indexOf(index) + 1));
    else setPath(canFollow(index) ? [...path, index] : [index]);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  function slideOver(x, y) {
    const [row, column] = [Math.floor(y), Math.floor(x)];
    const tile = tiles.rows[row]?.[column];
    const index = row * width() + column;
    if (!finger || !tile || tile === HOLE || Math.hypot(x - column - 0.5, y - row - 0.5) > REACH)
      return;
    if (!finger.hasMoved && index !== finger.first) {
      finger.hasMoved = true;
      setPath([finger.first]);
    }
    if (!finger.hasMoved) return;
    if (index === path.at(-2)) setPath(path.slice(0, -1));
    else if (canFollow(index)) setPath([...path, index]);
  }

  /** @param {PointerEvent} event */
  function inTiles({ clientX, clientY }) {
    const box = tiles.grid.getBoundingClientRect();
    const side = box.width / width();
    return { x: (clientX - box.left) / side, y: (clientY - box.top) / side };
  }

  /** @param {EventTarget | null} target */
  function indexOf(target) {
    const place = tiles.positionOf(target);
    return place ? place[0] * width() + place[1] : -1;
  }

  tiles.grid.addEventListener("pointerdown", (event) => {
    const first = indexOf(event.target);
    if (first < 0 || tileAt(first) === HOLE || !event.isPrimary || event.button) return;
    finger = { ...inTiles(event), first, hasMoved: false };
    tiles.grid.setPointerCapture(event.pointerId);
  });
  tiles.grid.addEventListener("pointermove", (event) => {
    if (!finger || !event.isPrimary) return;
    // A quick finger reports few points, so the line between them is followed.
    const { x, y } = inTiles(event);
    const [dx, dy] = [x - finger.x, y - finger.y];
    const samples = Math.ceil(Math.hypot(dx, dy) * SAMPLES_PER_TILE);
    for (let step = 1; step <= samples; step++) {
      slideOver(finger.x + (dx * step) / samples, finger.y + (dy * step) / samples);
    }
    Object.assign(finger, { x, y });
  });
  tiles.grid.addEventListener("pointerup", (event) => {
    if (!finger || !event.isPrimary) return;
    if (!finger.hasMoved) tap(finger.first);
    else if (path.length > 1) onSwiped();
    finger = null;
  });
  tiles.grid.addEventListener("pointercancel", () => {
    finger = null;
  });
  tiles.grid.addEventListener("click", (event) => {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard && indexOf(event.target) >= 0) tap(indexOf(event.target));
  });

  return {
    tiles,
    /** Forgets the tiles picked so far. */
    clear() {
      path = [];
      tiles.showPath([]);
    },
  };
}
