/**
 * The picture that the phone's share sheet opened this page with, if it did. It is given only once.
 * @returns {Promise<File | null | undefined>} Null if the share brought none.
 */
export function takeSharedPicture() {
  return new Promise((resolve) => {
    const worker = navigator.serviceWorker?.controller;
    if (!worker) return resolve(undefined);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("shared-picture", [port2]);
  });
}
