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
import { languageName, t, tc, tn } from "../../platform/text.js";
import { answersTo, ownLists, ownListTitles } from "../../platform/word-lists.js";
import { Check, Field, Select } from "../../ui/fields.jsx";
import { Problem } from "../../ui/messages.jsx";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";
import "./setup.css";

// Python takes any other value of `family-safe` for yes.
const PLAIN_NO = /^(no|false|off|0)$/i;
const LONGEST_SIDE = Math.sqrt(config.limits.tiles);

export const open = () => openSheet(t("Game"), <Setup />);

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
    ...grouped(t("Your lists"), [...config.lists.filter((each) => !each.language), ...own]),
    ...grouped(
      t("Other languages"),
      others.filter(({ language }) => language !== english),
    ),
    ...grouped(
      tc("further word lists", "More"),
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
          label={t("Word list")}
          value={ownLists.value.find((each) => answersTo(each, dict))?.id ?? dict}
          choices={listChoices()}
          unknown={t("{list} (missing)", { list: list ?? dict })}
          onChange={(id) => chooseList(id, own.find((each) => each.id === id)?.name)}
        />
        <Check
          checked={!PLAIN_NO.test(game.value["family-safe"] ?? "no")}
          onChange={(checked) => chooseOptions({ "family-safe": checked ? "yes" : "" })}
        >
          {/* Translators: a checkbox that leaves out rude words. */}
          {t("Family-safe")}
        </Check>
      </div>
      <details>
        <summary>
          {changed > 0
            ? tn("Size and rules ({count} changed)", "Size and rules ({count} changed)", changed)
            : t("Size and rules")}
        </summary>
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
        <Field label={t("Rows")} value={rows} onInput={setRows} />
        <Field label={t("Columns")} value={columns} onInput={setColumns} />
        <button type="submit">{t("Resize")}</button>
      </form>
      {isRefused && (
        <Problem message={t("Give whole numbers from 1 to {most}.", { most: LONGEST_SIDE })} />
      )}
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
  const languages = Object.keys(config.languages).map((code) => [code, languageName(code)]);
  return (
    <div class="fields">
      <Select
        label={t("Rules")}
        value={game.value.rules}
        choices={config.rulesets}
        onChange={(rules) => chooseOptions({ rules })}
      />
      {select(t("Neighbours"), "neighbours", {
        "": t("As the rules say"),
        8: t("8, with diagonals"),
        4: t("4, no diagonals"),
      })}
      {number(t("Shortest word"), "min-length", t("As the rules say"))}
      {number(t("Longest word"), "max-length", t("No limit"))}
      {/* Translators: what a tile with only Q on it reads as. */}
      {select(t("A lone Q"), "q", { "": t("As the rules say"), qu: t("Is Qu"), q: t("Is Q") })}
      {umlautsOf(game.value) ? (
        <Select
          label={t("Accents")}
          value={game.value.accents ?? "ignore"}
          choices={choicesOf({
            keep: t("Keep: Ä is a tile"),
            spell: t("Spell: Ä is AE"),
            ignore: t("Ignore: Ä is A"),
          })}
          onChange={(accents) => adjust({ accents })}
        />
      ) : (
        select(t("Accents"), "accents", { "": t("Ignore: é is e"), keep: t("Keep: é is not e") })
      )}
      {select(t("Alphabet"), "language", {
        "": tc("which alphabet", "The word list's"),
        ...Object.fromEntries(languages),
      })}
      {select(t("Capitalised entries"), "proper-nouns", {
        "": tc("capitalised entries are accepted", "Count"),
        no: tc("capitalised entries are refused", "Do not count"),
      })}
    </div>
  );
}
