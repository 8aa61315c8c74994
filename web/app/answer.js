import { useEffect, useState } from "preact/hooks";
import { problem } from "./solution.js";
import { useTask } from "./task.js";

/**
 * Python's answer to a request, asked again whenever that changes or a problem with the game has
 * passed. The last answer stays until the next has come, so that nothing flickers.
 * @template Request, Reply
 * @param {(request: Request, options: {signal: AbortSignal}) => Promise<Reply>} operation
 * @param {Request | null} request Null asks nothing, and has no answer.
 */
export function useAnswer(operation, request) {
  const task = useTask();
  const [answer, setAnswer] = useState(/** @type {Reply | null} */ (null));
  useEffect(() => {
    task.run(async (signal) => setAnswer(request && (await operation(request, { signal }))));
  }, [JSON.stringify(request), Boolean(problem.value)]);
  return { ...task, answer: request && !task.error ? answer : null };
}
