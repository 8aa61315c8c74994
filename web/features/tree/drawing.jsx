// A tree from left to right, with a column for each letter.

import { number, t, tc } from "../../platform/text.js";

/** @typedef {import("../../engine/bridge.js").tree.Edge} Edge */

const COLUMN = 40;
const ROW = 36;
const MARGIN = 18;
const NODE = 5.5;
// From a node's centre to the label beside it.
const GAP = 9;

/**
 * Most languages' own short forms are too wide for a column.
 * @param {number} count
 */
const short = (count) =>
  count < 1000 ? count : `${number(Number((count / 1000).toFixed(count < 10_000 ? 1 : 0)))}K`;

/**
 * @param {object} props
 * @param {Edge[]} props.edges
 * @param {string} props.title
 * @param {(edge: Edge, depth: number) => boolean} props.isLit For each letter of an edge.
 * @param {boolean} [props.asTrie] With a node after every letter.
 * @param {number[]} [props.counts] Written under the root, and then under each edge's node.
 * @param {string} [props.missing] Letters that lead nowhere, from the depth `from`.
 * @param {number} [props.from]
 */
export function Drawing({ edges, title, isLit, asTrie, counts, missing = "", from = 0 }) {
  const depths = edges.map(({ prefix }) => [...prefix].length);
  const width = Math.max(0, ...depths, from + [...missing].length) * COLUMN + 2 * MARGIN;
  const height = (counts ? 1.25 : (edges.at(-1)?.row ?? 0)) * ROW + 2 * MARGIN;
  const described = edges.map(describe).join("; ") || tc("of a tree", "the root");
  return (
    <div class="drawing" role="img" tabIndex={0} aria-label={`${title}: ${described}.`}>
      <svg
        aria-hidden="true"
        viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
        style={{ width: `${width}px`, minWidth: `${width * 0.7}px` }}
      >
        {edges.map((edge, at) => {
          const start = (depths[at] - [...edge.label].length) * COLUMN;
          return (
            <path
              d={`M${start} ${edge.parent_row * ROW}V${edge.row * ROW}H${depths[at] * COLUMN}`}
            />
          );
        })}
        {missing && (
          <g class="missing" transform={`translate(${from * COLUMN} ${ROW * 1.25})`}>
            <path d={`M0 ${-ROW * 0.45}V0H${GAP}`} />
            <Label letters={[...missing]} from={0} isLit={() => false} />
          </g>
        )}
        {edges.map((edge, at) => {
          const letters = [...edge.label];
          const start = depths[at] - letters.length;
          const lit = (/** @type {number} */ depth) => isLit(edge, depth);
          return (
            <g key={edge.prefix} transform={`translate(0 ${edge.row * ROW})`} data-testid="edge">
              {(asTrie ? letters.map((letter) => [letter]) : [letters]).map((piece, offset) => (
                <>
                  <Label letters={piece} from={start + offset} isLit={lit} />
                  {offset > 0 && <circle class="spare" cx={(start + offset) * COLUMN} r={NODE} />}
                </>
              ))}
              <circle class={edge.is_word ? "word" : undefined} cx={depths[at] * COLUMN} r={NODE} />
            </g>
          );
        })}
        <circle r={NODE + 2} />
        {counts?.map((count, at) => (
          <text class="count" x={(depths[at - 1] ?? 0) * COLUMN} y={ROW * 0.6}>
            {short(count)}
          </text>
        ))}
      </svg>
    </div>
  );
}

/** @param {Edge} edge */
function describe({ label: letters, prefix: word, is_word }) {
  const parent = word.slice(0, -letters.length);
  if (is_word && parent)
    // Translators: an edge of a tree, read aloud. It hangs under {parent}, and completes {word}.
    return t("{letters} under {parent}, ending {word}", { letters, parent, word });
  if (is_word) return t("{letters} under the root, ending {word}", { letters, word });
  if (parent) return t("{letters} under {parent}", { letters, parent });
  return t("{letters} under the root", { letters });
}

/** @param {{letters: string[], from: number, isLit: (depth: number) => boolean}} props */
function Label({ letters, from, isLit }) {
  const box = (/** @type {number} */ count) => ({
    x: from * COLUMN + GAP,
    y: -13,
    width: count * COLUMN - 2 * GAP,
    height: 26,
    rx: 7,
  });
  const lit = letters.filter((_, at) => isLit(from + at)).length;
  return (
    <>
      <rect {...box(letters.length)} />
      {lit > 0 && <rect class="lit" {...box(lit)} />}
      {letters.map((letter, at) => (
        <text x={(from + at + 0.5) * COLUMN}>{letter}</text>
      ))}
    </>
  );
}
