import { useEffect, useRef, useState } from "preact/hooks";
import { wasAborted } from "../engine/client.js";
import { messageOf } from "../ui/text.js";

/** @typedef {(progress: {fraction: number}) => void} OnProgress */

/** Work that a component starts. It stops when other work starts, or the component goes. */
export function useTask() {
  const latest = useRef(new AbortController());
  const [state, setState] = useState({ isRunning: false, error: "" });
  const [fraction, setFraction] = useState(0);
  const stop = () => latest.current.abort();
  useEffect(() => stop, []);

  /** @param {(signal: AbortSignal, onProgress: OnProgress) => unknown} work */
  async function run(work) {
    stop();
    const own = new AbortController();
    latest.current = own;
    setState({ isRunning: true, error: "" });
    setFraction(0);
    let error = "";
    try {
      await work(own.signal, (progress) => own.signal.aborted || setFraction(progress.fraction));
    } catch (thrown) {
      if (!wasAborted(thrown)) error = messageOf(thrown);
    }
    if (latest.current === own) setState({ isRunning: false, error });
  }
  return { ...state, fraction, run, stop };
}
