// What boot.js tells a worker through its name. Import this before Pyodide.

/** @type {WorkerWishes & {touchPoints?: number}} */
const { isFresh, isRetry, touchPoints } = JSON.parse(self.name || "{}");

// Pyodide avoids a fault of iOS. It knows an iPad, which calls itself a Mac, only by its touch
// screen, and a worker's `navigator` says nothing of that.
Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });

export { isFresh, isRetry };
