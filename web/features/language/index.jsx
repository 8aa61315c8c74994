// The language of the page's own text. The word list is another choice.

import { useState } from "preact/hooks";
import { chosenLanguage } from "../../app/settings.js";
import { downloadWhole } from "../../platform/download.js";
import { language, languageName, t } from "../../platform/text.js";
import { Problem } from "../../ui/messages.jsx";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";

export const open = () => openSheet(t("Language"), <Languages />);

/** @param {string} code */
const ownName = (code) => languageName(code, code).replace(/^./, (it) => it.toUpperCase());

function Languages() {
  const [problem, setProblem] = useState("");
  const { catalogues } = /** @type {Boot} */ (window.boot);
  const codes = ["en", ...Object.keys(catalogues)];
  codes.sort((one, other) => ownName(one).localeCompare(ownName(other)));

  /** @param {string} code */
  async function choose(code) {
    try {
      // Fetched first, so that a visitor who is offline keeps the language that they have.
      if (catalogues[code]) await downloadWhole(catalogues[code]);
    } catch {
      const lack = t("Could not download {file}.", { file: ownName(code) });
      return setProblem(`${lack} ${t("Check the connection.")}`);
    }
    const isKept = chosenLanguage.set(code);
    if (code === language) closeSheet();
    else if (isKept) location.reload();
    else setProblem(t("This browser does not let the page keep that choice."));
  }

  return (
    <>
      <p class="muted">{t("For the page's own text. The word list is chosen under the board.")}</p>
      <div class="choices">
        {codes.map((code) => (
          <button
            key={code}
            type="button"
            lang={code}
            aria-pressed={code === language}
            onClick={() => choose(code)}
          >
            {ownName(code)}
          </button>
        ))}
      </div>
      {problem && <Problem message={problem} />}
    </>
  );
}
