/**
 * Listens on the window.
 * @param {{[Type in keyof WindowEventMap | "visibilitychange"]?:
 *   (event: (WindowEventMap & DocumentEventMap)[Type]) => unknown}} handlers By the event's type.
 * @param {{capture?: boolean}} [options]
 * @returns A function that stops listening.
 */
export function listen(handlers, options) {
  const stop = new AbortController();
  for (const [type, handler] of Object.entries(handlers))
    addEventListener(type, /** @type {EventListener} */ (handler), {
      ...options,
      signal: stop.signal,
    });
  return () => stop.abort();
}
