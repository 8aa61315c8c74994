import { el, fill } from "../dom.js";
import { BLANK, HOLE } from "../sketch.js";

const SVG = "http://www.w3.org/2000/svg";
const ARROW = "M-.2-.04H0V-.13L.21 0 0 .13V.04H-.2Z";
// Its head is past the middle, where two diagonals may cross.
const DIAGONAL_ARROW = "M-.3-.035H.13V-.12L.33 0 .13 .12V.035H-.3Z";

/** @param {string} tile */
export function tileLabel(tile) {
  if (tile === HOLE) return "";
  const [first, ...rest] = tile;
  const capital = first.toUpperCase();
  return (capital.length > first.length ? first : capital) + rest.join("");
}

/** A tray of dice, on which a path can be drawn. */
export class Tiles {
  /** @type {HTMLElement[][]} */
  cells = [];
  /** @type {string[][]} */
  rows = [];
  /** @type {HTMLElement[]} */
  #marked = [];
  #arrows = document.createElementNS(SVG, "svg");
  #makeFace;

  /**
   * @param {(position: Position, tileCount: number) => HTMLElement} [makeFace] For tiles that
   *   can be operated, which makes the tray a grid and not a table.
   */
  constructor(makeFace) {
    this.#makeFace = makeFace;
    this.grid = el("div", {
      class: "dice",
      role: makeFace ? "grid" : "table",
      "aria-label": "Tiles",
    });
    this.#arrows.setAttribute("aria-hidden", "true");
    this.element = el(
      "div",
      { class: "tray" },
      el("div", { class: "tray-floor" }, this.grid, this.#arrows),
    );
  }

  /** @param {string[][]} rows */
  draw(rows) {
    const [height, width] = [rows.length, rows[0].length];
    if (height !== this.rows.length || width !== this.rows[0].length) this.#layOut(height, width);
    const before = this.rows;
    this.rows = rows;
    rows.forEach((row, r) => {
      row.forEach((tile, c) => {
        if (tile !== before[r]?.[c]) this.paint([r, c]);
      });
    });
  }

  /** @param {Position} position */
  paint([row, column]) {
    const tile = this.rows[row][column];
    const face = this.face([row, column]);
    const kind = tile === HOLE ? "hole" : tile === BLANK ? "blank" : "letters";
    Object.assign(this.cells[row][column].dataset, { kind, length: Math.min(tile.length, 3) });
    if (face instanceof HTMLInputElement) face.value = tileLabel(tile);
    else face.textContent = tileLabel(tile);
  }

  /** @param {Position} position */
  face([row, column]) {
    return /** @type {HTMLElement} */ (this.cells[row][column].firstElementChild);
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Position | null}
   */
  positionOf(target) {
    const cell = target instanceof Element && target.closest(".die");
    if (!(cell instanceof HTMLElement)) return null;
    return [Number(cell.dataset.row), Number(cell.dataset.column)];
  }

  /**
   * Numbers the path's tiles and joins them with arrows.
   * @param {Position[]} path
   * @param {string} [word] To show what each blank stands for.
   * @returns {string[]} Those letters.
   */
  showPath(path, word = "") {
    for (const { dataset } of this.#marked) {
      delete dataset.step;
      delete dataset.standsFor;
    }
    this.#marked = path.map(([row, column]) => this.cells[row][column]);
    const letters = [...word];
    /** @type {string[]} */
    const blanks = [];
    path.forEach(([row, column], step) => {
      const tile = this.rows[row][column];
      const text = letters.splice(0, [...tile].length).join("");
      this.#marked[step].dataset.step = `${step + 1}`;
      if (tile === BLANK && text) {
        this.#marked[step].dataset.standsFor = tileLabel(text);
        blanks.push(tileLabel(text));
      }
    });
    fill(this.#arrows, ...path.slice(1).map((to, step) => arrow(path[step], to)));
    if (path.length) this.#scrollTo(this.#marked[path.length >> 1]);
    return blanks;
  }

  /** @param {HTMLElement} cell */
  #scrollTo({ offsetLeft, offsetTop }) {
    const { clientWidth, clientHeight } = this.element;
    this.element.scrollTo(offsetLeft - clientWidth / 2, offsetTop - clientHeight / 2);
  }

  /**
   * @param {number} height
   * @param {number} width
   */
  #layOut(height, width) {
    const role = this.#makeFace ? "gridcell" : "cell";
    this.showPath([]);
    this.rows = [];
    this.cells = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => {
        const face = this.#makeFace?.([row, column], height * width) ?? el("span");
        return el("div", { class: "die", role, "data-row": row, "data-column": column }, face);
      }),
    );
    fill(this.grid, ...this.cells.map((cells) => el("div", { role: "row" }, ...cells)));
    this.element.style.setProperty("--rows", `${height}`);
    this.element.style.setProperty("--columns", `${width}`);
    this.#arrows.setAttribute("viewBox", `0 0 ${width} ${height}`);
    if (!this.#makeFace) this.element.tabIndex = 0; // it may need scrolling
  }
}

/**
 * An arrowhead over the gap between two tiles, where it hides no letter.
 * @param {Position} from
 * @param {Position} to
 */
function arrow([fromRow, fromColumn], [toRow, toColumn]) {
  const degrees = (Math.atan2(toRow - fromRow, toColumn - fromColumn) * 180) / Math.PI;
  const middle = `${(fromColumn + toColumn + 1) / 2} ${(fromRow + toRow + 1) / 2}`;
  const shape = document.createElementNS(SVG, "path");
  shape.setAttribute("d", fromRow === toRow || fromColumn === toColumn ? ARROW : DIAGONAL_ARROW);
  shape.setAttribute("transform", `translate(${middle}) rotate(${degrees})`);
  return shape;
}

/**
 * Makes a tray one tab stop, inside which the arrow keys move.
 * @param {Tiles} tiles
 */
export function moveWithArrows(tiles) {
  tiles.grid.addEventListener("focusin", ({ target }) => {
    for (const face of tiles.grid.querySelectorAll('[tabindex="0"]'))
      face.setAttribute("tabindex", "-1");
    /** @type {HTMLElement} */ (target).tabIndex = 0;
  });
  tiles.grid.addEventListener("keydown", (event) => {
    const [row, column] = tiles.positionOf(event.target) ?? [0, 0];
    /** @type {Record<string, Position>} */
    const moves = {
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      Home: [row, 0],
      End: [row, tiles.rows[0].length - 1],
    };
    const to = moves[event.key];
    if (!to || event.altKey || event.metaKey || event.isComposing) return;
    event.preventDefault();
    if (tiles.rows[to[0]]?.[to[1]]) tiles.face(to).focus();
  });
}
