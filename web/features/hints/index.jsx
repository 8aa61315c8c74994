// The Hints tab. Nothing is told until it is asked for, and each board starts with nothing asked.

import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../../app/answer.js";
import { foundIn, keep, recordOf } from "../../app/found.js";
import { game } from "../../app/game.js";
import { WordHint } from "../../app/ladder.jsx";
import { writeLink } from "../../app/link.js";
import { asked, reading, result } from "../../app/solution.js";
import { decoration } from "../../app/stage.js";
import { TaskStatus } from "../../app/status.jsx";
import { Unsaved } from "../../app/unsaved.jsx";
import { python } from "../../engine/client.js";
import { number, t, tc, tn } from "../../platform/text.js";
import { Check } from "../../ui/fields.jsx";
import { AddWords, FoundWords } from "./found.jsx";
import "./hints.css";

const START_ON = tc("in: Words left that {startOn} a tile", "start on");
const USE = tc("in: Words left that {use} a tile", "use");

/** @typedef {import("../../engine/bridge.js").hints.Left} Left */
/** @typedef {import("../../engine/bridge.js").hints.TileCounts} TileCounts */

export default function Hints() {
  if (!result.value) return <p class="note">{t("No answer shows here until you ask for it.")}</p>;
  const id = recordOf(reading.value.line);
  return (
    <div class="hints stack">
      <AddWords id={id} />
      <Unsaved id={id} />
      <Help key={writeLink({ game: game.value })} id={id} />
    </div>
  );
}

/** @param {{id: string}} props */
function Help({ id }) {
  const [shows, setShows] = useState({ lengths: false, tiles: false, rare: false });
  const [wanted, setWanted] = useState({ length: 0, times: 0 });
  const [path, setPath] = useState(/** @type {Position[]} */ ([]));
  const found = foundIn(id);
  const request = { ...asked(), found };
  const left = useAnswer(python.hints.left, request);
  const tiles = useAnswer(
    python.hints.tiles,
    shows.tiles ? { ...request, rare: shows.rare } : null,
  );

  useLayoutEffect(() => {
    decoration.value = path.length || !tiles.answer ? { path } : onTiles(tiles.answer);
    return () => {
      decoration.value = {};
    };
  }, [path, tiles.answer]);

  /** @type {(name: "lengths" | "tiles", title: string) => import("preact").VNode} */
  const toggle = (name, title) => (
    <button
      type="button"
      aria-pressed={shows[name]}
      onClick={() => setShows({ ...shows, [name]: !shows[name] })}
    >
      {title}
    </button>
  );
  return (
    <>
      {left.answer && <FoundWords id={id} entries={left.answer.found} />}
      <div class="asks wrap fill">
        <WordHint
          key={wanted.times}
          found={found}
          length={wanted.length || undefined}
          onPath={setPath}
          onKeep={(word) => keep(id, [word])}
        />
        {toggle("lengths", t("Words left"))}
        {toggle("tiles", t("Counts on tiles"))}
      </div>
      {shows.tiles && (
        <div>
          <p class="note">
            {/* Translators: a key to the two numbers on each tile. {startOn} and {use} are the coloured verbs "start on" and "use". */}
            {t("Words left that {startOn} a tile, and that {use} it. A grey tile is spent.", {
              startOn: <b class="starts">{START_ON}</b>,
              use: <b>{USE}</b>,
            })}{" "}
            {tiles.answer?.complete === false &&
              t("The time ran out, so these counts are too low.")}
          </p>
          {(shows.rare || Boolean(left.answer?.rare.remaining)) && (
            <Check checked={shows.rare} onChange={(rare) => setShows({ ...shows, rare })}>
              {t("Count rare words too")}
            </Check>
          )}
          <TaskStatus task={tiles} label={t("Counting…")} />
        </div>
      )}
      {!left.answer && <TaskStatus task={left} label={t("Counting…")} />}
      {shows.lengths && left.answer && (
        <Lengths
          left={left.answer}
          onPick={(length) => setWanted({ length, times: wanted.times + 1 })}
        />
      )}
    </>
  );
}

/**
 * @param {TileCounts} counts
 * @returns {import("../../app/stage.js").Decoration}
 */
function onTiles({ starts, through, complete }) {
  return {
    mark: ([row, column]) => complete && through[row]?.[column] === 0 && "dim",
    badge: ([row, column]) =>
      through[row]?.[column] > 0 && (
        <span
          class="tile-counts"
          role="img"
          // Translators: how many words start on this tile, and how many use it.
          aria-label={t("{starting} start, {using} use", {
            starting: starts[row][column],
            using: through[row][column],
          })}
        >
          <span>{starts[row][column] || ""}</span>
          <span>{through[row][column]}</span>
        </span>
      ),
  };
}

/** @param {{left: Left, onPick: (length: number) => void}} props */
function Lengths({ left: { common, rare, complete }, onPick }) {
  const lengths = Object.keys({ ...common.by_length, ...rare.by_length });
  const words = (
    <b>
      {complete
        ? tn("{count} word left", "{count} words left", common.remaining)
        : tn("At least {count} word left", "At least {count} words left", common.remaining)}
    </b>
  );
  return (
    <>
      <p role="status" data-testid="words-left">
        {/* Translators: {wordsLeft} is "12 words left". The count is of rare words. */}
        {rare.remaining > 0 ? (
          tn("{wordsLeft}, and {count} rare.", "{wordsLeft}, and {count} rare.", rare.remaining, {
            wordsLeft: words,
          })
        ) : (
          <>{words}.</>
        )}{" "}
        {lengths.length > 0 && <span class="note">{t("Pick one for a hint.")}</span>}
      </p>
      <div class="lengths-left">
        {lengths.map((length) => (
          <button key={length} type="button" onClick={() => onPick(Number(length))}>
            <small>{tn("{count} letter", "{count} letters", Number(length))}</small>{" "}
            <span>
              <b>{number(common.by_length[length] ?? 0)}</b>{" "}
              {rare.by_length[length] > 0 && (
                <small>{tn("+{count} rare", "+{count} rare", rare.by_length[length])}</small>
              )}
            </span>
          </button>
        ))}
      </div>
    </>
  );
}
