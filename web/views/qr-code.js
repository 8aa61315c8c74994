import { encode } from "uqr";
import { el } from "../dom.js";

/** @param {string} url */
export function qrCode(url) {
  let code;
  try {
    code = encode(url, { border: 4 });
  } catch {
    return el("p", { class: "muted" }, "This link is too long for a QR code.");
  }
  const size = { width: code.size, height: code.size };
  const canvas = el("canvas", { ...size, class: "qr-code", role: "img", "aria-label": "QR code" });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  code.data.forEach((row, y) => {
    row.forEach((isDark, x) => {
      pen.fillStyle = isDark ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    });
  });
  return canvas;
}
