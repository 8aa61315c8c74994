import { render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { listen } from "./listen.js";

// One for good, since a new one would not report a change that was already on its way.
const printing = matchMedia("print");

/**
 * What is in the page only while that is printed.
 * @param {{draw: () => import("preact").ComponentChild, class?: string}} props
 */
export function OnPaper({ draw, ...props }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    // Drawn at once, since the browser lays the pages out before Preact would draw.
    const show = (/** @type {boolean} */ isPrinting) =>
      box.current && render(isPrinting && draw(), box.current);
    if (printing.matches) show(true); // printing began before this was drawn
    const follow = () => show(printing.matches);
    printing.addEventListener("change", follow);
    const stop = listen({ beforeprint: () => show(true), afterprint: () => show(false) });
    return () => {
      printing.removeEventListener("change", follow);
      stop();
    };
  });
  return <div {...props} ref={box} />;
}
