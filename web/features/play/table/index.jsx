// Checks and adds up everyone's lists, round after round.

import { useLayoutEffect, useState } from "preact/hooks";
import { game, replace, viewKeys } from "../../../app/game.js";
import { shortGame } from "../../../app/solution.js";
import { NoResult } from "../../../app/status.jsx";
import { records } from "../../../platform/saved.js";
import { isEmpty } from "../../../ui/notation.js";
import { toast } from "../../../ui/toast.jsx";
import { isSame } from "../challenge/game.js";
import { EnterBoard } from "./rounds.jsx";
import { Scoring } from "./scoring.jsx";
import { newTable, openTable, tables } from "./table.js";
import "./table.css";

export default function TableScreen() {
  const { edit, table: id } = viewKeys.value;
  const hasNoBoard = !edit && isEmpty(game.value.board);
  useLayoutEffect(() => {
    if (hasNoBoard) replace({ keys: { edit: "first" } });
  }, [hasNoBoard]);
  if (edit) return <EnterBoard edit={edit} table={tables(records).find((it) => it.id === id)} />;
  if (shortGame.value) return <OpenTable played={shortGame.value} />;
  return hasNoBoard ? null : <NoResult />;
}

/**
 * Keeps the address and the table's round in step, whichever of them changes.
 * @param {{played: Game}} props
 */
function OpenTable({ played }) {
  const [id, setId] = useState("");
  const table = tables(records).find((each) => each.id === id);
  const isInStep = table && isSame(table.round.game, played);

  useLayoutEffect(() => {
    if (isInStep) return;
    const { id: opened, replaced } = openTable(records, played);
    setId(opened);
    if (!replaced) return;
    function separate() {
      const corrected = tables(records).find((each) => each.id === opened);
      corrected?.change({ [`round:${corrected.round.id}`]: replaced });
      setId(newTable(records, played));
    }
    toast("Board corrected. The lists are kept.", {
      label: "New table",
      run: separate,
      isUndo: true,
    });
  }, [JSON.stringify(played), Boolean(table)]);

  useLayoutEffect(() => {
    if (table && !isInStep) replace({ game: table.round.game });
  }, [JSON.stringify(table?.round.game)]);

  return table ? <Scoring key={table.id} table={table} /> : null;
}
