import { byId } from "../dom.js";
import { resized } from "../sketch.js";
import { closeDialogs } from "./dialogs.js";

/**
 * Changes the number of rows and columns, keeping the tiles that still fit.
 * @param {App} app
 */
export function mountSize({ store, address }) {
  const form = byId("size-form", "form");
  const [rows, columns] = form.querySelectorAll("input");

  /**
   * @param {number} height
   * @param {number} width
   */
  function resize(height, width) {
    const sketch = resized(store.state.reading.written, height, width);
    closeDialogs();
    address.finishEdit();
    address.edit(sketch.line, sketch);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    resize(rows.valueAsNumber, columns.valueAsNumber);
  });
  byId("size-presets").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) resize(Number(target.value), Number(target.value));
  });
  store.watch(["reading"], ({ reading: { written } }) => {
    [rows.value, columns.value] = [`${written.length}`, `${written[0].length}`];
    byId("size").textContent = `${rows.value} × ${columns.value}`;
    byId("size").setAttribute("aria-label", `Size: ${rows.value} × ${columns.value}`);
  });
}
