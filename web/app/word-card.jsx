// The picked word's points and meaning.

import { PathInWords, standIns } from "../ui/grid.jsx";
import { plural } from "../ui/text.js";
import { Feature } from "./features.jsx";
import { showsOffensive } from "./settings.js";
import { reading, result } from "./solution.js";
import { isMasked, picked, shownAs, traced, unpick } from "./stage.js";

export function WordCard() {
  const entry = picked.value;
  if (!entry) return null;
  const { word, spelling = word, points, rare } = entry;
  const { path = [], sum = "" } = traced.value ?? {};
  const blanks = standIns(reading.value.played, path, word).filter(Boolean).join(", ");
  const facts = [plural(points, "point"), rare && "rare", blanks && `blank as ${blanks}`];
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
          <Feature
            name="meanings"
            word={word}
            spelling={spelling}
            language={result.value?.language ?? ""}
          />
        )}
        {path.length > 0 && <PathInWords path={path} />}
      </div>
    </section>
  );
}
