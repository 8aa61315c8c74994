// The frame of every screen: the top bar, the solver or a feature's screen, and the foot.

import { useEffect, useRef } from "preact/hooks";
import { engine } from "../engine/client.js";
import { closeSheet, openSheet, Sheet, sheet } from "../ui/sheet.jsx";
import { plural } from "../ui/text.js";
import { gameTitle, listTitle, OVERRIDES } from "./choices.js";
import { Feature, features, featuresIn, openFeature } from "./features.jsx";
import { game, go, view } from "./game.js";
import { EngineProblem } from "./status.jsx";

const icon = document.querySelector("link[rel=icon]")?.getAttribute("href") ?? "";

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
  return (
    <>
      <header class="top-bar">
        {screen ? <ScreenTitle {...screen} /> : <SolverTitle />}
        <button type="button" class="quiet" onClick={() => openFeature("share")}>
          Share
        </button>
        <button type="button" class="quiet" onClick={() => openSheet("Menu", <Menu />)}>
          Menu
        </button>
      </header>
      <main ref={main} tabIndex={-1}>
        {!sheet.value && <EngineProblem />}
        {screen ? <Feature key={screen.name} name={screen.name} /> : children}
      </main>
      <footer>
        {(engine.value.ready || engine.value.failure) &&
          featuresIn("foot").map(({ name }) => <Feature key={name} name={name} quiet />)}
        <p>
          English word lists from ENABLE and from SCOWL, © Kevin Atkinson, which includes the UK
          Advanced Cryptics Dictionary, Copyright © J Ross Beresford 1993-1999. All Rights Reserved.
          Definitions from WordNet, © Princeton University, and Webster's of 1913. The menu has all
          the licences.
        </p>
        <p>
          Boggle is a trademark of Hasbro, and the other games' names belong to their makers. This
          project is not affiliated with any of them.
        </p>
      </footer>
      <Sheet />
    </>
  );
}

function SolverTitle() {
  const changed = OVERRIDES.filter((key) => game.value[key]).length;
  return (
    <>
      <h1 class="brand">
        <img src={icon} alt="" width="28" height="28" />
        <span>Boggle Solver</span>
      </h1>
      <button type="button" class="game-choice drop-down" onClick={() => openFeature("setup")}>
        <span class="for-screen-readers">Game: </span>
        {gameTitle}{" "}
        <small>
          {listTitle}
          {changed > 0 && ` · ${plural(changed, "rule")} changed`}
        </small>
      </button>
    </>
  );
}

/** @param {import("./features.jsx").Listing} props */
function ScreenTitle({ title, under }) {
  return (
    <>
      <button
        type="button"
        class="quiet back"
        aria-label="Back to the solver"
        onClick={() => go({ view: "solve", tab: under })}
      >
        ‹ Solver
      </button>
      <h1>{title}</h1>
    </>
  );
}

function Menu() {
  /** @param {import("./features.jsx").Listing} feature */
  function choose(feature) {
    closeSheet();
    if (feature.view) go({ view: feature.view });
    else openFeature(feature.name);
  }
  return (
    <div class="choices">
      {featuresIn("menu").map((feature) => (
        <button key={feature.name} type="button" onClick={() => choose(feature)}>
          {feature.title}
        </button>
      ))}
      <a class="button quiet" href="licences.txt">
        Licences
      </a>
    </div>
  );
}
