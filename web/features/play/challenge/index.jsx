// A game against the board. It needs Python only to judge, so it starts before Python has.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../../../app/answer.js";
import { wereSeen } from "../../../app/answers.jsx";
import { game, viewKeys } from "../../../app/game.js";
import { asked, problem, shortGame } from "../../../app/solution.js";
import { GameProblem, NoResult } from "../../../app/status.jsx";
import { Unsaved } from "../../../app/unsaved.jsx";
import { python } from "../../../engine/client.js";
import { askToKeep } from "../../../platform/persistence.js";
import { records } from "../../../platform/saved.js";
import { t } from "../../../platform/text.js";
import { Problem } from "../../../ui/messages.jsx";
import { dismissUndo } from "../../../ui/toast.jsx";
import { useClock } from "../clock.jsx";
import { markPlayed } from "../days.js";
import { dailyLanguage } from "../starting.js";
import { beginChallenge, findChallenge } from "./challenge.js";
import { Ending } from "./ending.jsx";
import { Playing } from "./playing.jsx";
import { DayNote } from "./standing.jsx";
import "./challenge.css";

/** @typedef {import("./challenge.js").Challenge} Challenge */
/** @typedef {{spelling: string, status: string, message: string}} Said */

const DEFAULT_SECONDS = "180";

export default function ChallengeScreen() {
  const play = viewKeys.value.play || DEFAULT_SECONDS;
  const isSeconds = /^\d{1,6}$/.test(play);
  const challenge = useChallenge(isSeconds ? shortGame.value : null, Number(play));
  if (!isSeconds)
    return (
      <Problem message={t("The link's play= must be a number of seconds, or 0 for untimed.")} />
    );
  if (!shortGame.value || (problem.value && challenge?.isUntouched)) return <NoResult />;
  return challenge ? <Round key={challenge.id} challenge={challenge} /> : null;
}

/**
 * The address's game, which is added if there is none.
 * @param {Game | null} played
 * @param {number} seconds
 */
function useChallenge(played, seconds) {
  const challenge = played ? findChallenge(records, played, seconds) : undefined;
  const last = useRef({ challenge, address: game.value });
  useLayoutEffect(() => {
    const { challenge: held, address } = last.current;
    last.current = { challenge, address: game.value };
    if (!played || challenge) return;
    // Python may write the board otherwise than the link did, after words have been entered.
    const isRewritten = address === game.value && held?.seconds === seconds && !held.isUntouched;
    if (isRewritten) held.change({ game: played });
    else beginChallenge(records, played, seconds);
  });
  return challenge;
}

/** @param {{challenge: Challenge}} props */
function Round({ challenge }) {
  const { isOver, claimed, sawAnswers } = challenge;
  const wasPlayed = useRef(false);
  wasPlayed.current ||= !isOver;
  useClock(() => challenge.secondsLeft);
  useLayoutEffect(() => dismissUndo, []);
  const { said, enter } = useJudging(challenge);
  const standing = useAnswer(python.games.standing, { ...asked(), claimed }).answer;
  // Notes answers that were seen before the game began. `markSeen` notes any seen during it.
  useLayoutEffect(() => {
    if (!isOver && !sawAnswers && wereSeen(challenge.game.board))
      challenge.change({ sawAnswers: true });
  }, [isOver]);
  return (
    <>
      <GameProblem />
      <Unsaved id={challenge.id} />
      {challenge.day && <DayNote challenge={challenge} />}
      {isOver ? (
        <Ending challenge={challenge} standing={standing} hasJustEnded={wasPlayed.current} />
      ) : (
        <Playing challenge={challenge} standing={standing} said={said} onEnter={enter} />
      )}
    </>
  );
}

/**
 * Has each waiting entry judged by itself, so that a hard one holds up no other.
 * @param {Challenge} challenge
 * @returns The way to enter a word, and what was last said of one in this tab.
 */
function useJudging(challenge) {
  const [said, setSaid] = useState(/** @type {Said | null} */ (null));
  const enteredHere = useRef(new Set(/** @type {string[]} */ ([]))).current;
  const sent = useRef(new Set(/** @type {string[]} */ ([]))).current;
  // Another tab may judge an entry before this one can, and the player here still wants its answer.
  const due = useRef(new Map(/** @type {[string, string[]][]} */ ([]))).current;
  // Asked first, or each of many waiting entries would send for the word list.
  const probe = { game: challenge.game, word: "" };
  const hasList = useAnswer(python.words.is_listed, probe).answer !== null;

  /**
   * @param {string} entry
   * @param {string[]} claimed Before it was entered.
   */
  async function judge(entry, claimed) {
    due.delete(entry);
    sent.add(entry);
    const request = { game: challenge.game, claimed, entry };
    // If the word list cannot be had, the page says so, and the entry waits for Retry.
    const given = await python.games.judge(request).catch(() => null);
    sent.delete(entry);
    if (!given) return;
    challenge.settle(entry, given);
    // Another tab's entry can arrive late, and must not cover the answer to this tab's own.
    if (enteredHere.has(entry) || !enteredHere.size) setSaid(given);
    if (given.status !== "ok") return;
    if (challenge.day && !challenge.isLate)
      markPlayed(records, challenge.day, dailyLanguage(challenge.game));
    askToKeep();
  }

  useLayoutEffect(() => {
    for (const entry of challenge.waiting)
      if (!sent.has(entry) && !due.has(entry)) due.set(entry, challenge.claimed);
    if (hasList) for (const [entry, claimed] of due) judge(entry, claimed);
  }, [challenge.saved.changedAt, hasList, problem.value]);

  /** @param {string} entry */
  function enter(entry) {
    enteredHere.add(entry);
    challenge.enter(entry);
    // Translators: follows a word that was entered and has yet to be checked, as in "cat: noted".
    setSaid({ spelling: entry, status: "waiting", message: t("noted") });
  }
  return { said, enter };
}
