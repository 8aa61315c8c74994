const GAP = "…";
const SHORTEST_STEM = 3;
const SHARED_START = 5;

/**
 * `text` without any word that would give one of `answers` away.
 * @param {string} text
 * @param {string[]} answers
 */
export function masked(text, answers) {
  return text.replace(/\p{L}+/gu, (word) =>
    answers.some((answer) => areRelated(word.toLowerCase(), answer.toLowerCase())) ? GAP : word,
  );
}

/**
 * Whether one begins or ends with the other, as in dyeing, undo and seatbelt, or they begin alike.
 * @param {string} one
 * @param {string} other
 */
function areRelated(one, other) {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  if (short.length < SHORTEST_STEM) return long.replace(/(s|es|ing)$/, "") === short;
  const stems = [short, short.replace(/e$/, "i"), short.replace(/y$/, "i")];
  stems.push(short.replace(/ie$/, "y"), short.slice(0, SHARED_START));
  if (short.length > SHORTEST_STEM) stems.push(short.replace(/[ey]$/, ""));
  return long.endsWith(short) || stems.some((stem) => long.startsWith(stem));
}
