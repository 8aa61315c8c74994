import { byId, el, fill } from "../dom.js";
import { latestOnly, wasAborted } from "../tasks.js";

/**
 * Looks up what is typed in the search field, and says why it is not among the words.
 * @param {App} app
 * @param {(text: string) => void} filterBy Given the text, and again once Python has folded it.
 */
export function mountWhyNot({ store, engine, lists }, filterBy) {
  const find = byId("find", "input");
  const answer = byId("why-not");
  const nextSignal = latestOnly();

  async function lookUp() {
    const signal = nextSignal();
    const { game: request, result, view } = store.state;
    fill(answer);
    if (!find.value.trim() || !result || view !== "solve") return;
    try {
      /** @type {Verdict} */
      const verdict = await engine.run(
        "judge",
        { request, entry: find.value, claimed: [] },
        { signal },
      );
      const { word, status, message, listed } = verdict;
      filterBy(word);
      if (status === "ok" && result.words.includes(word)) return;
      const isUnlisted = !listed && ["not_in_list", "not_on_board"].includes(status);
      /** @type {Record<string, string>} */
      const reasons = {
        ok: "counts, but the search has not reached it yet",
        not_in_list: "is on the board, but not in this word list",
        not_on_board: `has no path on this board${listed ? "" : ", and is not in this word list"}`,
      };
      fill(answer, el("b", {}, word), ` ${reasons[status] ?? `is ${message}`}.`);
      if (!isUnlisted) return;
      const titles = await lists.whichHave(word).catch(() => null);
      if (!titles || signal.aborted) return;
      const names = new Intl.ListFormat("en").format(titles);
      answer.append(titles.length ? ` It is in ${names}.` : " No bundled list has it.");
    } catch (error) {
      if (!wasAborted(error)) throw error;
    }
  }

  find.addEventListener("input", () => {
    filterBy(find.value.trim().toLowerCase());
    lookUp();
  });
  store.watch(["result"], lookUp);
}
