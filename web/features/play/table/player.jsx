import { askToKeep } from "../../../platform/persistence.js";
import { t, tn } from "../../../platform/text.js";
import { oncePerTap } from "../../../ui/taps.js";
import { AS_TYPED } from "../../../ui/text.js";
import { changeWithUndo, Remove } from "../parts.jsx";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("../../../engine/bridge.js").games.Tally["lists"][string]["words"][number]} Judged */

const SHORTEST = [2, 3, 4, 5, 6];

/** @param {{table: Table, at: number, judged: Judged[]}} props */
export function Player({ table, at, judged }) {
  const { id, name, label, shortest } = table.players[at];
  const who = { number: at + 1 };

  /** @param {string} words */
  function write(words) {
    table.change({ [`words:${table.round.id}:${id}`]: words });
    askToKeep();
  }

  const remove = () =>
    changeWithUndo(table, { [`player:${id}`]: null }, t("{player} removed", { player: label }));

  return (
    <div class="player stack">
      <div class="row">
        <input
          aria-label={t("Name of player {number}", who)}
          placeholder={t("Player {number}", who)}
          value={name}
          onInput={(event) => table.change({ [`name:${id}`]: event.currentTarget.value })}
        />
        <select
          aria-label={t("Shortest word of player {number}", who)}
          value={shortest}
          onChange={(event) => table.change({ [`shortest:${id}`]: +event.currentTarget.value })}
        >
          <option value={0}>{t("Usual length")}</option>
          {SHORTEST.map((length) => (
            <option key={length} value={length}>
              {tn("{count}+ letter", "{count}+ letters", length)}
            </option>
          ))}
        </select>
        {table.players.length > 1 && (
          <Remove label={t("Remove player {number}", who)} onTap={remove} />
        )}
      </div>
      <textarea
        {...AS_TYPED}
        rows={2}
        aria-label={t("Words of player {number}", who)}
        placeholder={t("Their words")}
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
      <small> {counts ? tn("{count} point", "{count} points", score) : reason}</small>
      {(isAllowed || status === "not_in_list") && (
        <button type="button" class="quiet" onClick={oncePerTap(allow)}>
          {isAllowed ? t("Disallow") : t("Allow it")}
        </button>
      )}
    </li>
  );
}
