import { askToKeep } from "../../../platform/persistence.js";
import { oncePerTap } from "../../../ui/taps.js";
import { AS_TYPED, plural } from "../../../ui/text.js";
import { changeWithUndo, Remove } from "../parts.jsx";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("../../../engine/bridge.js").games.Tally["lists"][string]["words"][number]} Judged */

const SHORTEST = [2, 3, 4, 5, 6];

/** @param {{table: Table, at: number, judged: Judged[]}} props */
export function Player({ table, at, judged }) {
  const { id, name, label, shortest } = table.players[at];
  const who = `player ${at + 1}`;

  /** @param {string} words */
  function write(words) {
    table.change({ [`words:${table.round.id}:${id}`]: words });
    askToKeep();
  }

  const remove = () => changeWithUndo(table, { [`player:${id}`]: null }, `${label} removed`);

  return (
    <div class="player stack">
      <div class="row">
        <input
          aria-label={`Name of ${who}`}
          placeholder={`Player ${at + 1}`}
          value={name}
          onInput={(event) => table.change({ [`name:${id}`]: event.currentTarget.value })}
        />
        <select
          aria-label={`Shortest word of ${who}`}
          value={shortest}
          onChange={(event) => table.change({ [`shortest:${id}`]: +event.currentTarget.value })}
        >
          <option value={0}>Usual length</option>
          {SHORTEST.map((length) => (
            <option key={length} value={length}>
              {length}+ letters
            </option>
          ))}
        </select>
        {table.players.length > 1 && <Remove label={`Remove ${who}`} onTap={remove} />}
      </div>
      <textarea
        {...AS_TYPED}
        rows={2}
        aria-label={`Words of ${who}`}
        placeholder="Their words"
        value={table.words(id)}
        onInput={(event) => write(event.currentTarget.value)}
      />
      <ul class="chips">
        {judged.map((entry, place) => (
          <Word key={place} table={table} {...entry} />
        ))}
      </ul>
    </div>
  );
}

/** @param {Judged & {table: Table}} props */
function Word({ table, word, spelling, status, reason, score }) {
  const counts = status === "ok";
  const isAllowed = table.allowed.includes(word);
  const allow = () => table.change({ [`allow:${word}`]: isAllowed ? null : true });
  return (
    <li data-status={status}>
      {counts ? <b>{spelling}</b> : <s>{spelling}</s>}
      <small> {counts ? plural(score, "point") : reason}</small>
      {(isAllowed || status === "not_in_list") && (
        <button type="button" class="quiet" onClick={oncePerTap(allow)}>
          {isAllowed ? "Disallow" : "Allow it"}
        </button>
      )}
    </li>
  );
}
