// The Patricia tree at work: first how it grows, then how the search walks it.

import { useState } from "preact/hooks";
import { useAnswer } from "../../app/answer.js";
import { Answers } from "../../app/answers.jsx";
import { game, replace, viewKeys } from "../../app/game.js";
import { writeLink } from "../../app/link.js";
import { result } from "../../app/solution.js";
import { NoResult, TaskStatus } from "../../app/status.jsx";
import { python } from "../../engine/client.js";
import { t, tc, tn } from "../../platform/text.js";
import { AS_TYPED } from "../../ui/text.js";
import { Drawing } from "./drawing.jsx";
import { Search } from "./search.jsx";
import "./tree.css";

// Translators: choose five short words in lower case that share their beginnings.
const EXAMPLE = t("tea team teapot toaster toad");

export default function Tree() {
  return (
    <div class="tree">
      <section class="stack" aria-labelledby="tree-build">
        <h2 id="tree-build">{t("1. Build a tree")}</h2>
        <Build />
      </section>
      <section class="stack" aria-labelledby="tree-search">
        <h2 id="tree-search">{t("2. Watch the search")}</h2>
        <Answers>
          {result.value ? <Search key={writeLink({ game: game.value })} /> : <NoResult />}
        </Answers>
      </section>
    </div>
  );
}

function Build() {
  const text = viewKeys.value.words?.replaceAll(",", " ") ?? EXAMPLE;
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const [asTrie, setAsTrie] = useState(false);
  const built = useAnswer(python.tree.build, { text: typed ?? text });
  const tree = built.answer;

  /** The link carries the words, so that a reload keeps them and a class can be sent them. */
  function putInLink() {
    if (!typed?.trim()) return;
    replace({ keys: { words: typed.trim().replace(/[\s,]+/g, ",") } });
  }

  return (
    <>
      <label class="field">
        {t("Type more words, and watch the edges split")}
        <textarea
          {...AS_TYPED}
          rows={1}
          value={typed ?? text}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={putInLink}
        />
      </label>
      {!tree && <TaskStatus task={built} label={t("Building…")} />}
      {tree && (
        <>
          <p class="says" role="status">
            {tree.says}
          </p>
          <Drawing
            title={tc("of a tree", "Edges")}
            edges={tree.edges}
            asTrie={asTrie}
            isLit={({ prefix }) => tree.changed.includes(prefix)}
          />
          <div class="fields">
            <button
              type="button"
              class="described"
              aria-pressed={!asTrie}
              onClick={() => setAsTrie(false)}
            >
              {t("Patricia tree")} <small>{tn("{count} node", "{count} nodes", tree.nodes)}</small>
            </button>
            <button
              type="button"
              class="described"
              aria-pressed={asTrie}
              onClick={() => setAsTrie(true)}
            >
              {t("Plain trie")}{" "}
              <small>{tn("{count} node", "{count} nodes", tree.trie_nodes)}</small>
            </button>
          </div>
          <p class="note">
            {t("Read from the root, on the left. A word ends at each filled node.")}{" "}
            {asTrie
              ? t(
                  "A plain trie has a node after every letter, even where there is no choice to make: the dotted ones.",
                )
              : t(
                  "A Patricia tree has a node only where words part or end, so one edge can hold many letters.",
                )}
          </p>
        </>
      )}
    </>
  );
}
