// What a word means, in its card.

import { useEffect, useState } from "preact/hooks";
import { DEFINED_LANGUAGE, define } from "../../app/definitions.js";
import { t } from "../../platform/text.js";

/** @typedef {{word: string, spelling: string, language: string}} Props */

/** @param {Props} props */
export function Meaning(props) {
  if (props.language === DEFINED_LANGUAGE) return <Definitions key={props.word} {...props} />;
  return (
    <p>
      <Wiktionary {...props} />
    </p>
  );
}

/** @param {Props} props */
function Definitions(props) {
  const [senses, setSenses] = useState(
    /** @type {import("../../app/definitions.js").Sense[] | "loading" | "failed"} */ ("loading"),
  );
  useEffect(() => {
    define(props.word).then(setSenses, () => setSenses("failed"));
  }, [props.word]);

  if (senses === "loading") return <p class="muted">{t("Looking it up…")}</p>;
  if (senses === "failed" || senses.length === 0) {
    return (
      <p>
        {senses === "failed" ? t("Definitions could not be downloaded.") : t("No definition here.")}{" "}
        <Wiktionary {...props} />
      </p>
    );
  }
  return senses.map(([base, part, meaning, link]) => (
    <p key={`${base} ${part}`} lang={DEFINED_LANGUAGE}>
      <i>{part}</i>{" "}
      {link && (
        <>
          {link} <b>{base}</b>:{" "}
        </>
      )}
      {meaning}
    </p>
  ));
}

/**
 * The English edition has words of every language, so it serves where the language is unknown.
 * @param {Props} props
 */
function Wiktionary({ spelling, language }) {
  const site = `https://${language || DEFINED_LANGUAGE}.wiktionary.org`;
  return (
    <a href={`${site}/wiki/${encodeURIComponent(spelling)}`} target="_blank" rel="noopener">
      {t("Look it up on Wiktionary")}
    </a>
  );
}
