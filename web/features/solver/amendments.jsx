// Reviewing the words that the visitor's game refuses or accepts.

import { amend, amendmentsId, wordsThatMyGame } from "../../app/amendments.js";
import { ruleset } from "../../app/rules.js";
import { Unsaved } from "../../app/unsaved.jsx";
import { t } from "../../platform/text.js";
import { openSheet } from "../../ui/sheet.jsx";
import { oncePerTap } from "../../ui/taps.js";
import { toastWithUndo } from "../../ui/toast.jsx";

export const open = () => openSheet(t("My game's words"), <Review />);

function Review() {
  return (
    <>
      <p class="muted">
        {t(
          "These count for {game} in this language, on this device only. Challenges and the links that you share ignore them. Tap a word to take it back.",
          { game: ruleset.value?.title ?? "" },
        )}
      </p>
      <Group verdict="refuses" title={t("My game refuses")} />
      <Group verdict="accepts" title={t("My game accepts")} />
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
    toastWithUndo(t("“{word}” follows the word list again", { word }), () => amend(word, verdict));
  }
  if (!words.length) return null;
  return (
    <section class="wrap" aria-label={title}>
      <h3>{title}</h3>
      {words.sort().map((word) => (
        <button
          key={word}
          type="button"
          aria-label={t("Take back {word}", { word })}
          onClick={oncePerTap(() => takeBack(word))}
        >
          {word} <small>×</small>
        </button>
      ))}
    </section>
  );
}
