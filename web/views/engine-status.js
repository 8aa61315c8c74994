import { button, byId, fill } from "../dom.js";
import { problem } from "./messages.js";

/**
 * Says so if Python could not start, or has stopped.
 * @param {App} app
 */
export function mountEngineStatus({ store, solver }) {
  store.watch(["engine"], ({ engine: { failure } }) => {
    const retry = button("Retry", () => solver.restart());
    fill(byId("engine-status"), failure && problem(failure, retry));
  });
}
