// What a file is, by how it starts. Its name counts only where that leaves a doubt.
import { decodeText } from "./positionText";

const FOREIGN = ["video", "archive", "document", "rawvf", "several-games", "unknown"] as const;

/** A kind that is named, but cannot be opened. */
export type Foreign = (typeof FOREIGN)[number];
export type FileKind = "recording" | "mbf" | "text" | "picture" | Foreign;

export const isForeign = (kind: string): kind is Foreign => FOREIGN.some((it) => it === kind);

const HEAD_BYTES = 4096;
const RECORDING_ENDINGS = ["avf", "evf", "mvf", "rmv"];
const LAST_EVF_VERSION = 4;

/** Files that can hold other files come first, since what is inside may match a later row. */
const SIGNATURES: [FileKind, RegExp][] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are bytes
  ["archive", /^(PK\x03\x04|PK\x05\x06|Rar!|7z\xbc\xaf|\x1f\x8b\x08|.{257}ustar)/s],
  ["document", /^%PDF/],
  ["picture", /^(\x89PNG|\xff\xd8\xff|GIF8|BM....\0{4}|RIFF....WEBP|....ftyp(hei|mif1|avif))/s],
  ["video", /^(....ftyp|RIFF....AVI |.E\xdf\xa3)/s],
  ["rawvf", /^(\xef\xbb\xbf)?\s*RawVF_Version/i],
  ["recording", /^\*rmv/],
  ["recording", /^.Minesweeper Clone/s],
  // In an AVF, after the mines come the level and the time of play: [2|18.10.2022.20:15:35
  ["recording", /^.{6,}?\[[0-3]\|(W\d|\d+\.\d+\.)/s],
];

const isSide = (cells = 0) => cells >= 5 && cells <= 100;

/** EVF has no signature: a version, its switches, and then a height and a width. */
function isEvf(head: Uint8Array): boolean {
  const [version = Infinity] = head;
  const sides = version < 3 ? [head[2], head[3]] : [head[3], head[4]];
  return version <= LAST_EVF_VERSION && sides.every(isSide);
}

/** EVFS has a version of 0 and two more bytes. Each game is then a name, a 0, a length and an EVF. */
function isEvfs(head: Uint8Array): boolean {
  const nameEnd = head.indexOf(0, 3);
  const name = head.subarray(3, nameEnd);
  const isName = name.length > 0 && name.every((byte) => byte >= 0x20);
  return head[0] === 0 && isName && isEvf(head.subarray(nameEnd + 5));
}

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
  if (isEvfs(head)) return "several-games";

  const ending = /\.(\w+)$/.exec(file.name.toLowerCase())?.[1] ?? "";
  if (RECORDING_ENDINGS.includes(ending) || isEvf(head)) return "recording";
  return hasMbfHeader || ending === "mbf" ? "mbf" : "unknown";
}
