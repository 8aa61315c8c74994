/** @type {WorkerWishes & {touchPoints?: number}} What boot.js tells a worker through its name. */
export const { isFresh, isRetry, touchPoints } = JSON.parse(self.name || "{}");
