// The frame of every screen: the top bar, the solver or a feature's screen, and the foot.

import { useEffect, useRef } from "preact/hooks";
import { engine } from "../engine/client.js";
import { t } from "../platform/text.js";
import { closeSheet, openSheet, Sheet, sheet } from "../ui/sheet.jsx";
import { currentPage } from "./choices.js";
import { Feature, features, featuresIn, openFeature } from "./features.jsx";
import { go, solverView, view } from "./game.js";
import { EngineProblem } from "./status.jsx";

const icon = document.querySelector("link[rel=icon]")?.getAttribute("href") ?? "";
// Not for visitors to read in translation: a name, and a notice that its licence wants verbatim.
const [BOGGLE, NOTICE] = ["Boggle", "Copyright © J Ross Beresford 1993-1999. All Rights Reserved."];

/** @param {{children?: import("preact").ComponentChildren}} props `children` is the solver. */
export function Shell({ children }) {
  const screen = features.find((feature) => feature.view === view.value && !feature.tab);
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const shown = useRef(screen);
  useEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [screen]);
  const name = t("{game} Solver", { game: currentPage.value?.name ?? BOGGLE });
  const title =
    screen && screen.title !== currentPage.value?.name ? `${screen.title} · ${name}` : name;
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <>
      <header class="top-bar">
        {screen ? <ScreenTitle {...screen} /> : <Brand />}
        <button
          type="button"
          class="quiet"
          aria-label={t("Share")}
          onClick={() => openFeature("share")}
        >
          <Icon path="M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3" />
          <span>{t("Share")}</span>
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => openSheet(t("Menu"), <Menu place="menu" />)}
        >
          {t("Menu")}
        </button>
      </header>
      <main ref={main} tabIndex={-1}>
        {!sheet.value && <EngineProblem />}
        {screen ? <Feature key={screen.name} name={screen.name} /> : children}
      </main>
      <footer>
        {(engine.value.ready || engine.value.failure) &&
          featuresIn("foot").map(({ name }) => <Feature key={name} name={name} quiet />)}
        {!screen && <p>{currentPage.value?.about}</p>}
        <p>
          {/* Translators: {notice} is a copyright notice in English, which ends with a full stop. */}
          {t(
            "English word lists from ENABLE and from SCOWL, © Kevin Atkinson, which includes the UK Advanced Cryptics Dictionary, {notice} Definitions from WordNet, © Princeton University, and Webster's of 1913. Help has all the licences.",
            { notice: <span lang="en">{NOTICE}</span> },
          )}
        </p>
        <p>
          {t(
            "Boggle is a trademark of Hasbro, and the other games' names belong to their makers. This project is not affiliated with any of them.",
          )}
        </p>
      </footer>
      <Sheet />
    </>
  );
}

/** @param {{path: string}} props */
const Icon = ({ path }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

function Brand() {
  return (
    <div class="brand">
      <img src={icon} alt="" width="28" height="28" />
      <div>
        <h1>{t("{game} Solver", { game: BOGGLE })}</h1>
        <p>{t("Every word on your board")}</p>
      </div>
    </div>
  );
}

/** @param {import("./features.jsx").Listing} props */
function ScreenTitle({ title, under }) {
  return (
    <>
      <button
        type="button"
        class="quiet back"
        aria-label={t("Back to the solver")}
        onClick={() => go({ view: solverView.value, tab: under })}
      >
        <Icon path="M15 4l-8 8 8 8" />
        <span>‹ {t("Solver")}</span>
      </button>
      <h1>{title}</h1>
    </>
  );
}

/** @param {{place: "menu" | "workings"}} props */
function Menu({ place }) {
  /** @param {import("./features.jsx").Listing} feature */
  function choose(feature) {
    closeSheet();
    if (feature.view) go({ view: feature.view });
    else openFeature(feature.name);
  }
  return (
    <div class="choices">
      {featuresIn(place).map((feature) => (
        <button key={feature.name} type="button" onClick={() => choose(feature)}>
          {feature.title}
        </button>
      ))}
      {place === "menu" && (
        <button
          type="button"
          onClick={() => openSheet(t("How it works"), <Menu place="workings" />)}
        >
          {t("How it works")}
        </button>
      )}
    </div>
  );
}
