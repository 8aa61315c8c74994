// A value that is typed on a tile corrects its letter, on this board and on later ones.

import { t } from "../../platform/text.js";
import { tileLabel } from "../../ui/grid.jsx";
import { bonusSlot, tileName } from "../../ui/notation.js";
import { toast } from "../../ui/toast.jsx";
import { adjust, game } from "../game.js";
import { rememberValue, valuesOf } from "../letters.js";
import { ruleset } from "../rules.js";
import { reading } from "../solution.js";

/** @type {Record<string, number>} */
const LETTER_FACTORS = { dl: 2, tl: 3 };

/** What a letter was worth before the first digit on a tile, for taking the correction back. */
let earlier = { name: "", value: "" };

/**
 * @param {import("./editing.js").Editor} before
 * @param {import("./editing.js").Editor} after
 * @returns {Partial<Game>} The game's `values`, if the key between the two changed them.
 */
export function learnValue(before, after) {
  const names = after.tiles.map((_, at) =>
    tileName([Math.floor(at / after.width), at % after.width]),
  );
  /** @type {(editor: typeof after, name: string) => [string, number]} */
  const typedOn = ({ bonus }, name) => [
    bonus[bonusSlot(name, "0")] ?? "",
    LETTER_FACTORS[bonus[name]] ?? 1,
  ];
  const at = names.findIndex((name) => `${typedOn(before, name)}` !== `${typedOn(after, name)}`);
  const [name, letter] = [names[at], after.tiles[at]];
  if (!/^\p{L}$/u.test(letter ?? "")) return {};
  const [[typed, factor], [was]] = [typedOn(after, name), typedOn(before, name)];
  if (!typed && !was) return {};
  if (!was || earlier.name !== name) earlier = { name, value: valuesOf(game.value)[letter] ?? "" };
  if (!typed) return { values: rememberValue(game.value, letter, "") };

  const number = Number(typed);
  const usual = reading.value.usual_values[letter];
  const mayBeMultiplied = ruleset.value?.printsMultiplied && factor > 1 && number % factor === 0;
  // Until Python has read the board there is no telling, so the value stays with its tile.
  if (mayBeMultiplied && usual === undefined) return {};
  const isMultiplied = mayBeMultiplied && number !== usual;
  const value = isMultiplied ? number / factor : number;
  const [{ rules, dict }, restored] = [game.value, earlier.value];
  function takeBack() {
    const values = rememberValue({ ...game.value, rules, dict }, letter, restored);
    if (game.value.rules === rules && game.value.dict === dict) adjust({ values });
  }
  const label = tileLabel(letter);
  toast(
    value === number
      ? t("{letter} is now worth {value} in this game", { letter: label, value })
      : t("{letter} is now worth {value}, or {total} with its bonus", {
          letter: label,
          value,
          total: number,
        }),
    value === number ? { label: t("Only this tile"), run: takeBack } : undefined,
  );
  return { values: rememberValue(game.value, letter, `${value}`) };
}
