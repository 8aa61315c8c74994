// Reviewing the words that the visitor's game refuses or accepts.

import { amend, amendmentsId, wordsThatMyGame } from "../../app/amendments.js";
import { ruleset } from "../../app/rules.js";
import { Unsaved } from "../../app/unsaved.jsx";
import { openSheet } from "../../ui/sheet.jsx";
import { oncePerTap } from "../../ui/taps.js";
import { toastWithUndo } from "../../ui/toast.jsx";

export const open = () => openSheet("My game's words", <Review />);

function Review() {
  return (
    <>
      <p class="muted">
        These count for {ruleset.value?.title} in this language, on this device only. Challenges and
        the links that you share ignore them. Tap a word to take it back.
      </p>
      <Group verdict="refuses" title="My game refuses" />
      <Group verdict="accepts" title="My game accepts" />
      <Unsaved id={amendmentsId.value} />
    </>
  );
}

/** @param {{verdict: "accepts" | "refuses", title: string}} props */
function Group({ verdict, title }) {
  const words = wordsThatMyGame(verdict);
  /** @param {string} word */
  function takeBack(word) {
    amend(word, null);
    toastWithUndo(`“${word}” follows the word list again`, () => amend(word, verdict));
  }
  if (!words.length) return null;
  return (
    <section class="wrap" aria-label={title}>
      <h3>{title}</h3>
      {words.sort().map((word) => (
        <button
          key={word}
          type="button"
          aria-label={`Take back ${word}`}
          onClick={oncePerTap(() => takeBack(word))}
        >
          {word} <small>×</small>
        </button>
      ))}
    </section>
  );
}
