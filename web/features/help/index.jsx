import { currentPage } from "../../app/choices.js";
import { config } from "../../platform/config.js";
import { language, t } from "../../platform/text.js";
import { openSheet } from "../../ui/sheet.jsx";

export const open = () => openSheet(t("Help"), <Help />);

function Help() {
  return (
    <>
      <p>
        {t(
          "A word is a path through letters that touch, sideways or diagonally, and uses no tile twice. Tap a word to see its path. Tap a tile to change it.",
        )}
      </p>
      <div>
        {config.pages.map((page) => (
          <details key={page.name} open={page === currentPage.value}>
            <summary>{page.name}</summary>
            <p>{page.about}</p>
          </details>
        ))}
      </div>
      <h3>{t("What stays on this device")}</h3>
      <p>
        {t(
          "Everything. Boards are solved here, and pictures are read here and not kept. Your games, found words, word lists and settings are stored in this browser, and the menu can save them to a file. A link holds only its board, rules and the name of its word list.",
        )}
      </p>
      <h3>{t("Word lists and licences")}</h3>
      <p>
        {t(
          "The games keep their own word lists secret, so a few words will differ. The solver's code is under the MIT licence.",
        )}{" "}
        <a href="licences.txt">{t("Its word lists have licences of their own.")}</a>
      </p>
      {language !== "en" && (
        <p class="note">
          {t(
            "This translation is model-written, and the meanings of words and the licences are in English.",
          )}
        </p>
      )}
    </>
  );
}
