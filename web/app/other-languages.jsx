import { languageOf } from "../platform/config.js";
import { languageName, t } from "../platform/text.js";
import { chooseList } from "./choices.js";
import { game, isExample } from "./game.js";
import { listIn, visitorsLanguage } from "./letters.js";
import { chosenOptions } from "./settings.js";
import { reading } from "./solution.js";

const MOST_OFFERS = 2;

/** The codes of the languages that the visitor may have meant. */
function meant() {
  const current = languageOf(game.value.dict);
  if (!current) return [];
  if (isExample.value && current !== "en") return ["en"];
  if (isExample.value) return chosenOptions.value.dict ? [] : [visitorsLanguage ?? current];
  const fitting = reading.value.languages;
  const likeliest = [visitorsLanguage ?? "", "en"].find((code) => fitting.includes(code));
  return likeliest ? [likeliest] : fitting.slice(0, MOST_OFFERS);
}

/** Offers a language that has the board's letters, or the way out of the example's. */
export function OtherLanguages() {
  const codes = meant().filter((code) => code !== languageOf(game.value.dict));
  return (
    <>
      {codes.map((code) => (
        <button key={code} type="button" class="offer" onClick={() => chooseList(listIn(code))}>
          {/* Translators: {language} is not declined, so put it after a colon if it would need to be. */}
          {t("Find words in {language}", { language: languageName(code) })}
        </button>
      ))}
    </>
  );
}
