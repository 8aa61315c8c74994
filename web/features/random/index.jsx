// A random board of the current shape.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { currentChoice } from "../../app/games.js";
import { HOLE, writeTiles } from "../../app/notation.js";
import { game, go } from "../../app/place.js";
import { reading } from "../../app/solution.js";
import { TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python } from "../../engine/client.js";
import { Field, Select } from "../../ui/fields.jsx";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";

const SOURCES = [
  { id: "any", title: "Real dice where the game has them" },
  { id: "dice", title: "Real dice" },
  { id: "frequency", title: "By letter frequency" },
];

const options = signal({ source: "any", min_words: "", seed: "" });

export const open = () => openSheet("Random board", <Roller />);

function Roller() {
  const task = useTask();
  const [fraction, setFraction] = useState(0);
  const { source, min_words, seed } = options.value;
  /** @param {keyof typeof options.value} key */
  const setter = (key) => (/** @type {string} */ value) => {
    options.value = { ...options.value, [key]: value };
  };

  /** @param {AbortSignal} signal */
  async function roll(signal) {
    const { written } = reading.value;
    const [width, holes] = [written[0].length, currentChoice.value?.holes ?? []];
    const shape = written.map((tiles, row) =>
      tiles.map((_, column) => (holes.includes(row * width + column) ? HOLE : "?")),
    );
    const order = {
      game: { ...game.value, board: writeTiles(shape), bonus: "" },
      size: `${written.length}x${width}`,
      keep_holes: holes.length > 0,
      ...options.value,
    };
    setFraction(0);
    const board = await python.making.generate(order, {
      signal,
      onProgress: (progress) => setFraction(progress.fraction),
    });
    closeSheet();
    go({ game: { ...game.value, board, bonus: "" }, view: "solve" });
  }

  return (
    <>
      <details open={Boolean(min_words || seed || source !== "any") || undefined}>
        <summary>Options</summary>
        <div class="stack">
          <Select label="Letters" value={source} choices={SOURCES} onChange={setter("source")} />
          <div class="fields">
            <Field
              label="Fewest words"
              value={min_words}
              min={0}
              placeholder="Any"
              onInput={setter("min_words")}
            />
            <Field label="Seed" value={seed} placeholder="Random" onInput={setter("seed")} />
          </div>
        </div>
      </details>
      <TaskStatus task={task} label="Rolling boards…" fraction={fraction} />
      <div class="row fill">
        <button
          type="button"
          class="primary"
          disabled={task.isRunning}
          onClick={() => task.run(roll)}
        >
          Roll a board
        </button>
        <button type="button" disabled={!task.isRunning} onClick={task.stop}>
          Stop
        </button>
      </div>
    </>
  );
}
