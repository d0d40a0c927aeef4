// What a file is, by how it starts. Its name counts only where that leaves a doubt.
import { decodeText } from "./positionText";

export type Foreign = "picture" | "video" | "archive" | "document" | "rawvf" | "unknown";
export type FileKind = "recording" | "mbf" | "text" | Foreign;

const HEAD_BYTES = 4096;
const RECORDING_ENDINGS = ["avf", "evf", "mvf", "rmv"];

const SIGNATURES: [FileKind, RegExp][] = [
  ["recording", /^\*rmv/],
  ["recording", /^.Minesweeper Clone/s],
  // In an AVF, after the mines come the level and the time of play: [2|18.10.2022.20:15:35
  ["recording", /^.{6,}?\[[0-3]\|(W\d|\d+\.\d+\.)/s],
  ["rawvf", /^(\xef\xbb\xbf)?\s*RawVF_Version/i],
  ["picture", /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp(hei|avif))/s],
  ["video", /^(....ftyp|RIFF....AVI |.E\xdf\xa3)/s],
  ["archive", /^(PK..\W|Rar!|7z\xbc\xaf|.\x8b)/s],
  ["document", /^%PDF/],
];

const isSide = (cells = 0) => cells >= 5 && cells <= 100;

export async function kindOf(file: File): Promise<FileKind> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const [first = 0, second = 0, high = 0, low = 0] = head;
  const mbfBytes = 4 + 2 * (256 * high + low);
  const hasMbfHeader = isSide(first) && isSide(second) && mbfBytes < 4 + 2 * first * second;
  if (hasMbfHeader && file.size === mbfBytes) return "mbf";

  const start = String.fromCharCode(...head);
  const [signed] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  if (signed) return signed;
  if (!/[^\P{Cc}\t\r\n]/u.test(decodeText(head))) return "text";

  const ending = /\.(\w+)$/.exec(file.name.toLowerCase())?.[1] ?? "";
  if (RECORDING_ENDINGS.includes(ending)) return "recording";
  // EVF has no signature: a version, its switches, and then a height and a width.
  const sides = first < 3 ? [head[2], head[3]] : [head[3], head[4]];
  if (first <= 4 && sides.every(isSide)) return "recording";
  return hasMbfHeader || ending === "mbf" ? "mbf" : "unknown";
}
