// The picked word's points and meaning.

import { amend, canAmend, wordsThatMyGame } from "../../app/amendments.js";
import { foundIn, keep, recordOf } from "../../app/found.js";
import { showsOffensive } from "../../app/settings.js";
import { reading, result } from "../../app/solution.js";
import { isMasked, picked, shownAs, traced, unpick } from "../../app/stage.js";
import { t, tn } from "../../platform/text.js";
import { PathInWords, standIns, tileLocale } from "../../ui/grid.jsx";
import { toastWithUndo } from "../../ui/toast.jsx";
import { Meaning } from "./meaning.jsx";

export default function WordCard() {
  const entry = picked.value;
  if (!entry) return null;
  const { word, spelling = word, points, rare } = entry;
  const { path = [], sum = "" } = traced.value ?? {};
  const blanks = standIns(reading.value.played, path, word).filter(Boolean).join(", ");
  const facts = [
    tn("{count} point", "{count} points", points),
    rare && t("rare"),
    wordsThatMyGame("accepts").includes(word) && t("your game accepts it"),
    // Translators: the letters that the blank tiles stand for in this word.
    blanks && t("blank as {letters}", { letters: blanks }),
  ];
  return (
    <section class="word-card" aria-label={t("Meaning")} tabIndex={0}>
      <button type="button" class="quiet close" onClick={unpick}>
        {t("Close")}
      </button>
      <div aria-live="polite">
        <p class="headword">
          <strong lang={tileLocale.value}>{shownAs(entry)}</strong>{" "}
          <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
        </p>
        {sum && <p class="sum">{sum}</p>}
        {isMasked(entry) ? (
          <button type="button" onClick={() => showsOffensive.set(true)}>
            {t("Show offensive words")}
          </button>
        ) : (
          <Meaning word={word} spelling={spelling} language={result.value?.language ?? ""} />
        )}
        {path.length > 0 && <PathInWords path={path} />}
      </div>
      {canAmend.value && <Marks word={word} />}
    </section>
  );
}

/** @param {{word: string}} props */
function Marks({ word }) {
  const id = recordOf(reading.value.line);
  const isFound = foundIn(id).includes(word);
  function refuse() {
    const before = wordsThatMyGame("accepts").includes(word) ? "accepts" : null;
    unpick();
    amend(word, "refuses");
    toastWithUndo(t("Left out for this game"), () => amend(word, before));
  }
  return (
    <div class="row">
      <button
        type="button"
        class="quiet"
        aria-pressed={isFound}
        onClick={() => keep(id, [word], isFound ? null : true)}
      >
        {t("I found this")}
      </button>
      <button type="button" class="quiet" onClick={refuse}>
        {t("My game refuses this")}
      </button>
    </div>
  );
}
