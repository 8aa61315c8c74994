// Finds text in the page's source that a visitor might read, and that no catalogue would get.

import { Parser } from "acorn";
import jsx from "acorn-jsx";

const parser = Parser.extend(jsx());
/** How many of a function's first arguments are the catalogue's keys. */
const KEYS = { t: 1, tn: 2, tc: 2 };
const READ_ALOUD =
  /^(aria-(label|valuetext|roledescription|description)|title|alt|placeholder|label|message)$/;
const FOR_THE_BROWSER =
  /^(class|className|rel|accept|viewBox|d|path|transform|style|shortcut|aria-keyshortcuts)$/;
const CALLS_ON_THE_BROWSER =
  /^(querySelector(All)?|closest|matches|matchMedia|supports|includes|startsWith|setProperty|normalize)$/;
const LOOKS_LIKE_PROSE =
  /^\W*\p{Lu}\p{Ll}+\b|\p{L}{2,}[,:]? \p{L}{2,}|(^|\0)[,:]? \p{Ll}{2,}|\p{Ll}{2,}:? (\0|$)/u;

const IS_CODE = /^\s*(import |<script |boggle-)/;

const nameOf = (callee) => callee?.property?.name ?? callee?.name;
const isNode = (value) => typeof value?.type === "string";

function textOf(node) {
  if (node.type === "TemplateLiteral") return node.quasis.map((it) => it.value.raw).join("\0");
  return node.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

/** Class names, selectors and the names of keys look like words too. */
function isForTheBrowser(node) {
  if (node.type === "JSXAttribute") return FOR_THE_BROWSER.test(node.name.name);
  if (node.type === "BinaryExpression") return /^[!=]==$/.test(node.operator);
  return node.type === "ImportDeclaration" || node.type === "TaggedTemplateExpression";
}

/** `keys` are the sentences that go through the catalogue, and `strays` those that do not. */
export function findProse(source) {
  const [keys, strays, comments] = [[], [], []];
  const options = { ecmaVersion: "latest", sourceType: "module", locations: true };
  const tree = parser.parse(source, { ...options, onComment: comments });
  const excused = comments
    .filter(({ value }) => value.includes("Not for visitors"))
    .map(({ loc }) => loc.end.line + 1);
  const stray = (node, text) =>
    strays.push(`${node.loc.start.line}: ${text.trim().replaceAll("\0", "{}")}`);

  /** `isShown`: the node's value goes straight into the page, so even one small word is text. */
  function visit(node, isShown) {
    if (isForTheBrowser(node) || excused.includes(node.loc.start.line)) return;
    const text = node.type === "JSXText" ? node.value : textOf(node);
    const suspect = isShown ? /\p{L}{2,}/u : LOOKS_LIKE_PROSE;
    if (text !== undefined && suspect.test(text) && !IS_CODE.test(text)) stray(node, text);
    let children = Object.values(node).flat().filter(isNode);
    let shown = [];
    if (node.callee && Object.hasOwn(KEYS, node.callee.name)) {
      const given = node.arguments.slice(0, KEYS[node.callee.name]);
      keys.push(...given.filter((it) => it.type === "Literal").map(textOf));
      children = children.filter((it) => !(given.includes(it) && it.type === "Literal"));
    } else if (CALLS_ON_THE_BROWSER.test(nameOf(node.callee))) children = [];
    else if (node.type === "SwitchCase") children = node.consequent;
    else if (node.type === "Property" && !node.computed) children = [node.value];
    else if (node.type === "JSXAttribute" && READ_ALOUD.test(node.name.name)) shown = [node.value];
    else if (node.children) shown = node.children;
    else if (isShown)
      shown = [
        node.expression,
        node.consequent,
        node.alternate,
        node.right,
        ...(node.expressions ?? []),
      ];
    for (const child of children) visit(child, shown.includes(child));
  }

  visit(tree, false);
  return { keys, strays };
}
