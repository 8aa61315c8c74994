import { useEffect, useRef, useState } from "preact/hooks";
import { wasAborted } from "../engine/client.js";
import { messageOf } from "../ui/text.js";

/** Work that a component starts. It stops when other work starts, or the component goes. */
export function useTask() {
  const latest = useRef(new AbortController());
  const [state, setState] = useState({ isRunning: false, error: "" });
  const stop = () => latest.current.abort();
  useEffect(() => stop, []);

  /** @param {(signal: AbortSignal) => unknown} work */
  async function run(work) {
    stop();
    const own = new AbortController();
    latest.current = own;
    setState({ isRunning: true, error: "" });
    let error = "";
    try {
      await work(own.signal);
    } catch (thrown) {
      if (!wasAborted(thrown)) error = messageOf(thrown);
    }
    if (latest.current === own) setState({ isRunning: false, error });
  }
  return { ...state, run, stop };
}
