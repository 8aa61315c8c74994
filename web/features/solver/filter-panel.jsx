// The ways to sort and filter the words.

import { stopEntering } from "../../app/editor/entry.js";
import { showsOffensive } from "../../app/settings.js";
import { result } from "../../app/solution.js";
import { t, tc, tn } from "../../platform/text.js";
import { Check, Select } from "../../ui/fields.jsx";
import {
  filters,
  found,
  lettersIn,
  ORDERS,
  ofAnyLength,
  order,
  setFilter,
  setOrder,
} from "./filters.js";

/** @param {{close: () => void}} props */
export default function FilterPanel({ close }) {
  const { length, commonOnly, hidesFound, tileMode } = filters.value;
  /** @type {Map<number, number>} */
  const counts = new Map(length ? [[length, 0]] : []);
  for (const { word } of ofAnyLength.value)
    counts.set(lettersIn(word), (counts.get(lettersIn(word)) ?? 0) + 1);
  /** @param {"start" | "through"} mode */
  function askForTile(mode) {
    stopEntering();
    setFilter(mode === tileMode ? { tileMode: "", tile: null } : { tileMode: mode });
    close();
  }
  return (
    <div class="filter-panel stack">
      <fieldset class="lengths" aria-label={t("Length")}>
        {[...counts]
          .sort(([one], [other]) => one - other)
          .map(([letters, count]) => (
            <button
              key={letters}
              type="button"
              aria-pressed={letters === length}
              onClick={() => setFilter({ length: letters === length ? 0 : letters })}
            >
              <b>{tn("{count} letter", "{count} letters", letters)}</b>{" "}
              <small>{tn("{count} word", "{count} words", count)}</small>
            </button>
          ))}
      </fieldset>
      <div class="fields">
        <Select
          label={tc("how a list is sorted", "Order")}
          value={order.value}
          choices={Object.entries(ORDERS).map(([id, { title }]) => ({ id, title }))}
          onChange={setOrder}
        />
        {result.value?.rare && (
          <Check checked={commonOnly} onChange={(checked) => setFilter({ commonOnly: checked })}>
            {t("Common words only")}
          </Check>
        )}
      </div>
      <div class="fields">
        <button
          type="button"
          aria-pressed={tileMode === "start"}
          onClick={() => askForTile("start")}
        >
          {t("Starting on a tile")}
        </button>
        <button
          type="button"
          aria-pressed={tileMode === "through"}
          onClick={() => askForTile("through")}
        >
          {t("Using a tile")}
        </button>
      </div>
      {found.value.size > 0 && (
        <Check checked={hidesFound} onChange={(checked) => setFilter({ hidesFound: checked })}>
          {t("Hide the words I found")}
        </Check>
      )}
      <Masking />
    </div>
  );
}

function Masking() {
  const count = result.value?.offensive.length;
  if (!count) return null;
  return (
    <Check checked={showsOffensive.value} onChange={showsOffensive.set}>
      {tn("Show {count} offensive word", "Show {count} offensive words", count)}
    </Check>
  );
}
