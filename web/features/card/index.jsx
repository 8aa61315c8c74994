// The picked word's points and meaning.

import { amend, canAmend, wordsThatMyGame } from "../../app/amendments.js";
import { foundIn, keep, recordOf } from "../../app/found.js";
import { showsOffensive } from "../../app/settings.js";
import { reading, result } from "../../app/solution.js";
import { isMasked, picked, shownAs, traced, unpick } from "../../app/stage.js";
import { PathInWords, standIns } from "../../ui/grid.jsx";
import { plural } from "../../ui/text.js";
import { toastWithUndo } from "../../ui/toast.jsx";
import { Meaning } from "./meaning.jsx";

export default function WordCard() {
  const entry = picked.value;
  if (!entry) return null;
  const { word, spelling = word, points, rare } = entry;
  const { path = [], sum = "" } = traced.value ?? {};
  const blanks = standIns(reading.value.played, path, word).filter(Boolean).join(", ");
  const facts = [
    plural(points, "point"),
    rare && "rare",
    wordsThatMyGame("accepts").includes(word) && "your game accepts it",
    blanks && `blank as ${blanks}`,
  ];
  return (
    <section class="word-card" aria-label="Meaning" tabIndex={0}>
      <button type="button" class="quiet close" onClick={unpick}>
        Close
      </button>
      <div aria-live="polite">
        <p class="headword">
          <strong>{shownAs(entry)}</strong>{" "}
          <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
        </p>
        {sum && <p class="sum">{sum}</p>}
        {isMasked(entry) ? (
          <button type="button" onClick={() => showsOffensive.set(true)}>
            Show offensive words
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
    toastWithUndo("Left out for this game", () => amend(word, before));
  }
  return (
    <div class="row">
      <button
        type="button"
        class="quiet"
        aria-pressed={isFound}
        onClick={() => keep(id, [word], isFound ? null : true)}
      >
        I found this
      </button>
      <button type="button" class="quiet" onClick={refuse}>
        My game refuses this
      </button>
    </div>
  );
}
