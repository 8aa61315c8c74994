// The choice of game and word list, and the options that few need.

import { useState } from "preact/hooks";
import {
  chooseGame,
  chooseList,
  currentChoice,
  OVERRIDES,
  overrideCount,
  resize,
} from "../../app/choices.js";
import { adjust, chooseOptions, game } from "../../app/game.js";
import { umlautsOf } from "../../app/letters.js";
import { reading } from "../../app/solution.js";
import { GameProblem } from "../../app/status.jsx";
import { config, languageOf } from "../../platform/config.js";
import { answersTo, ownLists, ownListTitles } from "../../platform/word-lists.js";
import { Check, Field, Select } from "../../ui/fields.jsx";
import { Problem } from "../../ui/messages.jsx";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";
import "./setup.css";

// Python takes any other value of `family-safe` for yes.
const PLAIN_NO = /^(no|false|off|0)$/i;
const LONGEST_SIDE = Math.sqrt(config.limits.tiles);

export const open = () => openSheet("Game", <Setup />);

/** @param {Record<string, string>} titles */
const choicesOf = (titles) =>
  Object.entries(titles)
    .map(([id, title]) => ({ id, title }))
    .sort((one, other) => Number(!other.id) - Number(!one.id));

/** The English lists that a player needs come first, and the others last. */
function listChoices() {
  const [usual, own] = [["modern", "common", "large"], ownListTitles()];
  const [english, bundled] = [languageOf(usual[0]), config.lists.filter((each) => each.language)];
  const others = bundled.filter(({ id }) => !usual.includes(id));
  /** @type {(group: string, lists: {id: string, title: string}[]) => {id: string, title: string}[]} */
  const grouped = (group, lists) => lists.map((list) => ({ ...list, group }));
  return [
    ...usual.flatMap((id) => bundled.filter((list) => list.id === id)),
    ...grouped("Your lists", [...config.lists.filter((each) => !each.language), ...own]),
    ...grouped(
      "Other languages",
      others.filter(({ language }) => language !== english),
    ),
    ...grouped(
      "More",
      others.filter(({ language }) => language === english),
    ),
  ];
}

function Setup() {
  const { dict, list } = game.value;
  const own = ownListTitles();
  const changed = overrideCount.value;
  /** @param {Config["games"][number]} choice */
  function choose(choice) {
    closeSheet();
    chooseGame(choice);
  }
  return (
    <>
      <div class="games">
        {config.games.map((choice) => (
          <button
            key={choice.id}
            type="button"
            aria-pressed={choice === currentChoice.value}
            onClick={() => choose(choice)}
          >
            {choice.title} <small>{choice.shape}</small>
          </button>
        ))}
      </div>
      <div class="fields">
        <Select
          label="Word list"
          value={ownLists.value.find((each) => answersTo(each, dict))?.id ?? dict}
          choices={listChoices()}
          unknown={`${list ?? dict} (missing)`}
          onChange={(id) => chooseList(id, own.find((each) => each.id === id)?.name)}
        />
        <Check
          checked={!PLAIN_NO.test(game.value["family-safe"] ?? "no")}
          onChange={(checked) => chooseOptions({ "family-safe": checked ? "yes" : "" })}
        >
          Family-safe
        </Check>
      </div>
      <details>
        <summary>Size and rules{changed > 0 && ` (${changed} changed)`}</summary>
        <Size />
        <Overrides />
      </details>
      <GameProblem />
    </>
  );
}

function Size() {
  const { written } = reading.value;
  const [rows, setRows] = useState(`${written.length}`);
  const [columns, setColumns] = useState(`${written[0].length}`);
  const [isRefused, setIsRefused] = useState(false);
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    const [height, width] = [Number(rows), Number(columns)];
    if (
      ![height, width].every((side) => Number.isInteger(side) && side > 0 && side <= LONGEST_SIDE)
    )
      return setIsRefused(true);
    closeSheet();
    resize(height, width);
  }
  return (
    <>
      <form class="fields size" onSubmit={onSubmit}>
        <Field label="Rows" value={rows} onInput={setRows} />
        <Field label="Columns" value={columns} onInput={setColumns} />
        <button type="submit">Resize</button>
      </form>
      {isRefused && <Problem message={`Give whole numbers from 1 to ${LONGEST_SIDE}.`} />}
    </>
  );
}

function Overrides() {
  /** @type {(label: string, key: (typeof OVERRIDES)[number], titles: Record<string, string>) => import("preact").VNode} */
  const select = (label, key, titles) => (
    <Select
      label={label}
      value={game.value[key] ?? ""}
      choices={choicesOf(titles)}
      onChange={(id) => chooseOptions({ [key]: id })}
    />
  );
  /** @type {(label: string, key: (typeof OVERRIDES)[number], placeholder: string) => import("preact").VNode} */
  const number = (label, key, placeholder) => (
    <Field
      label={label}
      value={game.value[key] ?? ""}
      placeholder={placeholder}
      onInput={(text) => chooseOptions({ [key]: text.trim() })}
    />
  );
  const languages = Object.values(config.languages).map(({ code, name }) => [code, name]);
  return (
    <div class="fields">
      <Select
        label="Rules"
        value={game.value.rules}
        choices={config.rulesets}
        onChange={(rules) => chooseOptions({ rules })}
      />
      {select("Neighbours", "neighbours", {
        "": "As the rules say",
        8: "8, with diagonals",
        4: "4, no diagonals",
      })}
      {number("Shortest word", "min-length", "As the rules say")}
      {number("Longest word", "max-length", "No limit")}
      {select("A lone Q", "q", { "": "As the rules say", qu: "Is Qu", q: "Is Q" })}
      {umlautsOf(game.value) ? (
        <Select
          label="Accents"
          value={game.value.accents ?? "ignore"}
          choices={choicesOf({
            keep: "Keep: Ä is a tile",
            spell: "Spell: Ä is AE",
            ignore: "Ignore: Ä is A",
          })}
          onChange={(accents) => adjust({ accents })}
        />
      ) : (
        select("Accents", "accents", { "": "Ignore: é is e", keep: "Keep: é is not e" })
      )}
      {select("Alphabet", "language", { "": "The word list's", ...Object.fromEntries(languages) })}
      {select("Capitalised entries", "proper-nouns", { "": "Count", no: "Do not count" })}
    </div>
  );
}
