// A player's score, rank and words, and the result that they share.

import { go, linkTo } from "../../../app/game.js";
import { share } from "../../../ui/sharing.jsx";
import { plural } from "../../../ui/text.js";
import { clockText, useClock } from "../clock.jsx";
import { dateText } from "../days.js";
import { dailyLanguage, dayLabel, streakText } from "../starting.js";

/** @typedef {import("./challenge.js").Challenge} Challenge */
/** @typedef {import("../../../engine/bridge.js").games.Standing} Standing */
/** @typedef {{challenge: Challenge, standing: Standing | null}} Props */

/**
 * @param {Standing} standing
 * @param {"point" | "word"} noun
 */
export function ofAll({ complete, score, count }, noun) {
  return `of ${complete ? "" : "at least "}${plural(noun === "point" ? score : count, noun)}`;
}

/** @param {{challenge: Challenge, outOf?: Standing | null}} props */
export function Score({ challenge: { score }, outOf }) {
  const [number, noun] = plural(score, "point").split(" ");
  return (
    <p class="play-score" data-testid="play-score" data-score={score}>
      <strong>{number}</strong> {outOf ? ofAll(outOf, "point") : noun}
    </p>
  );
}

/** @param {{challenge: Challenge}} props */
export function DayNote({ challenge }) {
  const isPast = useClock(dateText) > challenge.day;
  return (
    <div class="row day">
      <h2>Board of {dayLabel(challenge)}</h2>
      {isPast && !challenge.isLate && (
        <button type="button" class="offer" onClick={() => go({ view: "daily" })}>
          Play today's board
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
      <small>{isClimbing ? `${plural(to_next, "point")} to ${next}` : streak}</small>
    </div>
  );
}

/** @param {{challenge: Challenge}} props */
export function Found({ challenge: { found, waiting } }) {
  return (
    <ul class="chips" aria-label="Found">
      {waiting.toReversed().map((entry) => (
        <li key={`?${entry}`} data-status="waiting">
          {entry} <small>to be checked</small>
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
    hints ? `, with ${plural(hints, "hint")}` : "",
    challenge.sawAnswers ? ", after seeing the answers" : "",
  ].join("");
  if (day) {
    const { name, level, top, percent } = standing.rank;
    const lines = [
      `Word grid, ${dayLabel(challenge)}: ${name}`,
      "🟧".repeat(level) + "⬜".repeat(top - level),
      `${percent}% of the common words' points, from ${plural(claimed.length, "word")}${help}`,
      streakText(challenge.game),
    ];
    const list = dailyLanguage(challenge.game) === "en" ? "" : `&dict=${challenge.game.dict}`;
    const date = day === dateText() ? "" : `&day=${day}`;
    const link = new URL(`#view=daily${list}${date}`, linkTo()).href;
    return share("Share your result", link, lines.join("\n").trim());
  }
  const totals = `${ofAll(standing, "point")} (${claimed.length} ${ofAll(standing, "word")})`;
  const time = seconds ? ` in ${clockText(seconds - challenge.secondsLeft)}` : "";
  const boast = `I scored ${score.toLocaleString("en")} ${totals}${time}${help}.`;
  share("Share your result", linkTo(), `${boast} Can you beat that?`);
}
