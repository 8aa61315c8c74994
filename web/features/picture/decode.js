// From a file to pixels. The browser decodes it, and turns it as its EXIF data asks.

import { InputError } from "../../engine/client.js";
import { config } from "../../platform/config.js";
import { t, tn } from "../../platform/text.js";

const MOST_PIXELS = 2_400_000; // more reads no better, and more slowly

/** @param {File} file */
export async function decode(file) {
  // An image knows its size before it is decoded, which is what takes memory.
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const isSound = await new Promise((resolve) => {
    image.onload = () => resolve(image.naturalWidth > 0);
    image.onerror = () => resolve(false);
  });
  URL.revokeObjectURL(image.src);
  if (!isSound) throw await undecodable(file);
  const [pixels, limit] = [image.naturalWidth * image.naturalHeight, config.limits.picturePixels];
  if (pixels > limit)
    throw new InputError(
      tn(
        "The picture is over {count} megapixel. Crop it to the board, or shrink it.",
        "The picture is over {count} megapixels. Crop it to the board, or shrink it.",
        limit / 1e6,
      ),
    );

  const bitmap = await createImageBitmap(file).catch(async () => {
    throw await undecodable(file);
  });
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / pixels));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = contextOf(canvas);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export const pixelsOf = (canvas) =>
  contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height).data.buffer;

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** @param {File} file */
async function undecodable(file) {
  const isHeic = /^ftyp(he[iv]|m[is]f1)/.test(await file.slice(4, 12).text());
  return new InputError(
    isHeic
      ? t(
          "This browser cannot open HEIC pictures. Save it as JPEG or PNG, or take a screenshot of it.",
        )
      : t("The file is damaged, or is not a picture. Save or take it again, as PNG or JPEG."),
  );
}
