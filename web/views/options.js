import { byId, el, fill } from "../dom.js";

/**
 * The choice of rules and word list, and the overrides.
 * @param {App} app
 */
export function mountOptions({ store, address, config }) {
  const rules = byId("rules", "select");
  const dict = byId("dict", "select");
  const overrides = byId("overrides", "form");
  const fields = /** @type {HTMLInputElement[]} */ ([...overrides.elements]);

  rules.addEventListener("change", () => address.adjust({ rules: rules.value }));
  dict.addEventListener("change", () => {
    const own = store.state.ownLists.find((list) => list.id === dict.value);
    address.adjust({ dict: dict.value, list: own?.name ?? "" });
  });
  overrides.addEventListener("input", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    address.adjust({ [name]: value });
  });

  store.watch(["game", "ownLists"], ({ game, ownLists }) => {
    const own = ownLists.map(({ id, name }) => ({ id, title: name }));
    offer(rules, config.rulesets, game.rules, game.rules);
    offer(dict, [...config.lists, ...own], game.dict, `${game.list ?? game.dict} (missing)`);
    for (const field of fields) {
      if (field.value !== (game[field.name] ?? "")) field.value = game[field.name] ?? "";
    }
    const changed = fields.filter((field) => game[field.name]).length;
    byId("open-options").textContent = changed ? `Options (${changed})` : "Options";
  });
}

/**
 * @param {HTMLSelectElement} select
 * @param {{id: string, title: string}[]} choices
 * @param {string} chosen
 * @param {string} titleIfUnknown A link's choice is shown even if it is none of ours.
 */
function offer(select, choices, chosen, titleIfUnknown) {
  const isKnown = choices.some(({ id }) => id === chosen);
  const all = isKnown ? choices : [...choices, { id: chosen, title: titleIfUnknown }];
  const isSame =
    `${[...select.options].map(({ value, text }) => [value, text])}` ===
    `${all.map(({ id, title }) => [id, title])}`;
  if (!isSame) fill(select, ...all.map(({ id, title }) => el("option", { value: id }, title)));
  select.value = chosen;
}
