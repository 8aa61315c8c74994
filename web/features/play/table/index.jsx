// Checks and adds up everyone's lists, round after round.

import { useLayoutEffect, useRef } from "preact/hooks";
import { game, replace, viewKeys } from "../../../app/game.js";
import { shortGame } from "../../../app/solution.js";
import { NoResult } from "../../../app/status.jsx";
import { records } from "../../../platform/saved.js";
import { t } from "../../../platform/text.js";
import { isEmpty } from "../../../ui/notation.js";
import { toast } from "../../../ui/toast.jsx";
import { changeWithUndo } from "../parts.jsx";
import { isSame } from "../stored.js";
import { EnterBoard } from "./rounds.jsx";
import { Scoring } from "./scoring.jsx";
import { findTable, newTable, openTable, Table } from "./table.js";
import "./table.css";

export default function TableScreen() {
  const { edit, table: id } = viewKeys.value;
  const table = findTable(records, id);
  const hasNoBoard = !edit && isEmpty(game.value.board);
  useLayoutEffect(() => {
    if (hasNoBoard) replace({ keys: { edit: "first" } });
  }, [hasNoBoard]);
  if (edit) return <EnterBoard edit={edit} table={table} />;
  if (shortGame.value) return <OpenTable linked={shortGame.value} table={table} />;
  return hasNoBoard ? null : <NoResult />;
}

/**
 * A new address opens its table. From then on, the address follows the table's round.
 * @param {{linked: Game, table?: Table}} props
 */
function OpenTable({ linked, table }) {
  const followed = useRef(/** @type {Table | undefined} */ (undefined));
  useLayoutEffect(() => {
    const last = followed.current;
    const hasStayed = table && table.id === last?.id && isSame(last.round.game, linked);
    followed.current = hasStayed ? table : arrive(linked, table?.id);
    replace({ game: followed.current.round.game, keys: { table: followed.current.id } });
  }, [JSON.stringify([linked, table?.id, table?.round.game])]);
  return table ? <Scoring key={table.id} table={table} /> : null;
}

/**
 * Opens a link's table, and says where the two differ.
 * @param {Game} linked
 * @param {string} [named] The id that the link gives.
 */
function arrive(linked, named) {
  const { id, replaced } = openTable(records, linked, named);
  const table = new Table(records, id);
  const round = `round:${table.round.id}`;
  if (replaced) {
    const run = () => {
      table.change({ [round]: replaced });
      replace({ game: linked, keys: { table: newTable(records, linked) } });
    };
    toast(t("Board corrected. The lists are kept."), { label: t("New table"), run, isUndo: true });
  } else if (!isSame(table.round.game, linked)) {
    const fields = { [round]: linked, ...(table.hasAssumedRules && { ruled: true }) };
    const run = () => changeWithUndo(table, fields, t("Round rescored"));
    // Translators: "the new ones" are rules.
    toast(t("This round keeps its own rules."), {
      label: t("Use the new ones"),
      run,
      isUndo: true,
    });
  }
  return table;
}
