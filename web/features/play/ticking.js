import { useEffect, useState } from "preact/hooks";

const TICK_MILLISECONDS = 200;

/**
 * Draws the component again whenever a clock's reading changes.
 * @param {() => number | undefined} read
 */
export function useTicking(read) {
  const [, setReading] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setReading(read()), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  });
}
