// A player's picture, made ready to show and to send.
import * as v from "valibot";
import type { Box } from "../platform/api/pictures";

export const MAX_MEGABYTES = 50;
/** A whole desktop at this size still has cells large enough to read. */
const LONGEST_SIDE = 2600;
/** About 1 MB. Only a photo, or a skin with textures, makes a larger PNG. */
const LONGEST_PNG_URL = 1_400_000;
const JPEG_QUALITY = 0.92;

export const pictureShape = v.object({
  /** A `data:` address, which the page can show and a tab can store. */
  url: v.pipe(v.string(), v.startsWith("data:image/")),
  width: v.number(),
  height: v.number(),
});

export type Picture = v.InferOutput<typeof pictureShape>;

/**
 * Drawing it anew turns it upright, and leaves behind all but its pixels, such as where a photo
 * was taken. It rejects if the browser cannot decode the file.
 */
export async function preparePicture(file: Blob): Promise<Picture> {
  const original = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(original.width, original.height));
  const width = Math.max(1, Math.round(original.width * scale));
  const height = Math.max(1, Math.round(original.height * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  // JPEG would make transparent parts black.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(original, 0, 0, width, height);
  original.close();
  const png = canvas.toDataURL("image/png");
  const url = png.length <= LONGEST_PNG_URL ? png : canvas.toDataURL("image/jpeg", JPEG_QUALITY);
  return { url, width, height };
}

export function bytesOf({ url }: Picture): Blob {
  const binary = atob(url.slice(url.indexOf(",") + 1));
  return new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
}

export function wholeOf({ width, height }: Picture): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

export const widthOf = (box: Box) => box.right - box.left;
export const heightOf = (box: Box) => box.bottom - box.top;

/** The style that puts the `inner` box where it belongs, in an element that shows the `outer`. */
export function placeIn(outer: Box, inner: Box): Record<string, string> {
  const across = (pixels: number) => `${(100 * pixels) / widthOf(outer)}%`;
  const down = (pixels: number) => `${(100 * pixels) / heightOf(outer)}%`;
  return {
    left: across(inner.left - outer.left),
    top: down(inner.top - outer.top),
    width: across(widthOf(inner)),
    height: down(heightOf(inner)),
  };
}
