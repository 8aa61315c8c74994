import { render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { listen } from "./listen.js";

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
    const print = matchMedia("print");
    print.onchange = () => show(print.matches);
    const stop = listen({ beforeprint: () => show(true), afterprint: () => show(false) });
    return () => {
      print.onchange = null;
      stop();
    };
  });
  return <div {...props} ref={box} />;
}
