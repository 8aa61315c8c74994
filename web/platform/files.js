import { t } from "./text.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  // With a text type, browsers would add ".txt" to "foundwords".
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File} file
 * @param {number} limit In bytes.
 */
export async function readFile(file, limit) {
  if (file.size <= limit) return file.arrayBuffer();
  const megabytes = Math.floor(limit / 2 ** 20);
  throw new Error(
    t("{file} is over {size} MB, the limit. Use a smaller file.", {
      file: file.name,
      size: megabytes,
    }),
  );
}
