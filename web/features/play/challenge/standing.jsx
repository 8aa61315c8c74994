// A player's score, rank and words, and the result that they share.

import { go, linkTo } from "../../../app/game.js";
import { locale, number, t, tc, tn } from "../../../platform/text.js";
import { share } from "../../../ui/sharing.jsx";
import { clockText, useClock } from "../clock.jsx";
import { dateText } from "../days.js";
import { dailyLanguage, dayLabel, streakText } from "../starting.js";

/** @typedef {import("./challenge.js").Challenge} Challenge */
/** @typedef {import("../../../engine/bridge.js").games.Standing} Standing */
/** @typedef {{challenge: Challenge, standing: Standing | null}} Props */

/**
 * @template {number | import("preact").VNode} Score
 * @param {Score} score
 * @param {Standing} standing
 */
const pointsOfAll = (score, { complete, score: all }) =>
  complete
    ? tn("{score} of {count} point", "{score} of {count} points", all, { score })
    : tn("{score} of at least {count} point", "{score} of at least {count} points", all, { score });

/**
 * @param {number} found
 * @param {Standing} standing
 */
export const wordsOfAll = (found, { complete, count }) =>
  complete
    ? tn("{found} of {count} word", "{found} of {count} words", count, { found })
    : tn("{found} of at least {count} word", "{found} of at least {count} words", count, { found });

/** @param {{challenge: Challenge, outOf?: Standing | null}} props */
export function Score({ challenge: { score }, outOf }) {
  const count = <strong>{number(score)}</strong>;
  return (
    <p class="play-score" data-testid="play-score" data-score={score}>
      {outOf ? pointsOfAll(count, outOf) : tn("{count} point", "{count} points", score, { count })}
    </p>
  );
}

/** @param {{challenge: Challenge}} props */
export function DayNote({ challenge }) {
  const isPast = useClock(dateText) > challenge.day;
  return (
    <div class="row day">
      <h2>{t("Board of {date}", { date: dayLabel(challenge) })}</h2>
      {isPast && !challenge.isLate && (
        <button type="button" class="offer" onClick={() => go({ view: "daily" })}>
          {t("Play today's board")}
        </button>
      )}
    </div>
  );
}

/**
 * A day's board has its rank all along, and any other game at its end.
 * @param {Props} props
 */
export function Rank({ challenge, standing }) {
  if (!(challenge.day || challenge.isOver) || standing?.complete === false) return null;
  const { name = "", level = 0, top = 0, next = "", to_next = 0 } = standing?.rank ?? {};
  const isClimbing = to_next > 0 && !challenge.isOver;
  // Translators: the points still needed for the next rank, such as Expert.
  const toNext = tn("{count} point to {rank}", "{count} points to {rank}", to_next, { rank: next });
  const streak = challenge.day && streakText(challenge.game);
  return (
    <div class="rank" data-testid="rank">
      <p>
        <b>{name}</b>{" "}
        <span class="pips" aria-hidden="true">
          {Array.from({ length: top }, (_, at) => (
            <i key={at} class={at < level ? "reached" : undefined} />
          ))}
        </span>
      </p>
      <small>{isClimbing ? toNext : streak}</small>
    </div>
  );
}

/** @param {{challenge: Challenge}} props */
export function Found({ challenge: { found, waiting } }) {
  return (
    <ul class="chips" aria-label={tc("a list of the player's words", "Found")}>
      {waiting.toReversed().map((entry) => (
        <li key={`?${entry}`} data-status="waiting">
          {entry} <small>{t("to be checked")}</small>
        </li>
      ))}
      {found.toReversed().map(({ spelling }) => (
        <li key={spelling}>{spelling}</li>
      ))}
    </ul>
  );
}

/**
 * It names no word, and a day's names no letter either.
 * @param {Challenge} challenge
 * @param {Standing} standing
 */
export function shareResult(challenge, standing) {
  const { day, seconds, hints, score, claimed } = challenge;
  const help = [
    hints > 0 && tn("I used {count} hint.", "I used {count} hints.", hints),
    challenge.sawAnswers && t("That was after seeing the answers."),
  ].filter(Boolean);
  if (day) {
    const { name, level, top, percent } = standing.rank;
    const part = new Intl.NumberFormat(locale, { style: "percent" }).format(percent / 100);
    const lines = [
      t("Word grid, {date}: {rank}", { date: dayLabel(challenge), rank: name }),
      "🟧".repeat(level) + "⬜".repeat(top - level),
      tn(
        "{percent} of the common words' points, from {count} word",
        "{percent} of the common words' points, from {count} words",
        claimed.length,
        { percent: part },
      ),
      ...help,
      streakText(challenge.game),
    ];
    const list = dailyLanguage(challenge.game) === "en" ? "" : `&dict=${challenge.game.dict}`;
    const date = day === dateText() ? "" : `&day=${day}`;
    const link = new URL(`#view=daily${list}${date}`, linkTo()).href;
    return share(t("Share your result"), link, lines.join("\n").trim());
  }
  const totals = {
    points: pointsOfAll(score, standing),
    words: wordsOfAll(claimed.length, standing),
  };
  const time = clockText(seconds - challenge.secondsLeft);
  // Translators: {points} is "3 of 86 points", {words} is "2 of 63 words", and {time} is 3:00.
  const timed = t("I scored {points} ({words}) in {time}.", { ...totals, time });
  // Translators: {points} is "3 of 86 points", and {words} is "2 of 63 words".
  const boast = seconds ? timed : t("I scored {points} ({words}).", totals);
  share(t("Share your result"), linkTo(), [boast, ...help, t("Can you beat that?")].join(" "));
}
