// Chooses the page's language before anything is drawn, and loads its catalogue.

/** @type {Record<string, string>} Their addresses, by language. English has none. */
export const catalogues = JSON.parse(document.currentScript?.getAttribute("data-text") || "{}");

function chosenInMenu() {
  try {
    return JSON.parse(localStorage.getItem("boggle:setting:language") || "{}").value;
  } catch {
    return "";
  }
}

const inAddress = location.href.slice((document.baseURI || "").length).split("/")[0];
const language = [chosenInMenu(), inAddress]
  .concat(navigator.languages)
  .map((tag) => `${tag}`.split("-")[0])
  .filter((code) => code === "en" || typeof catalogues[code] === "string")[0];

export function loadCatalogue() {
  const root = document.documentElement;
  if (language && language !== root.lang) {
    // What the page says before its scripts run is in another language.
    root.className = "translating";
    document.title = location.host;
  }
  // Only a script that the parser has met is sure to run before main.js.
  if (catalogues[language])
    document.write(`<script defer charset="utf-8" src="${catalogues[language]}"></script>`);
}

/** @param {string} text */
export const t = (text) => `${window.catalogue?.text[text] || text}`;
