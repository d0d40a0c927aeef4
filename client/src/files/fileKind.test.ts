import { expect, test } from "vitest";
import { kindOf } from "./fileKind";

const bytes = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

test.each([
  ["mbf", "\x05\x05\0\x01\x04\x04", "a.avf"],
  ["mbf", "\x05\x05\0\x02\x04\x04", "cut"],
  ["mbf", "\x05", "a.MBF"],
  ["recording", "*rmv\0\x01", "a.mbf"],
  ["recording", "\x11Minesweeper Clone\t2004", "a"],
  ["recording", "\0\0\x01\x02", "old.mvf"],
  ["recording", "4\x01\x05\x10\x17\x03\n\x7f4[0|1.2.2025.17:30", "a.bin"],
  ["recording", "\x03\xb0\0\x08\x08\0\n", "a"],
  ["text", "30x16x99\r\nH\tH", "a.mbf"],
  ["text", "\xff\xfe3\0x\0", "a.mine"],
  ["rawvf", "RawVF_Version: Rev5\nProgram: Vienna", "a.txt"],
  ["picture", "\x89PNG\r\n\x1a\n", "a.avf"],
  ["video", "\0\0\0\x20ftypisom", "a.mp4"],
  ["archive", "PK\x03\x04\x14\0", "a.zip"],
  ["archive", "PK\x03\x04\x0a\0\0\0a.avf4\x01\x05\x10\x17[0|1.2.2025.17:30", "stored.zip"],
  ["archive", `${"a.avf".padEnd(257, "\0")}ustar\0[0|1.2.2025.17:30`, "a.tar"],
  ["several-games", "\0\0 b_0_3.796_Player\0\0\0\x06\x87\x03\xb0\0\x08\x08\0\n", "a"],
  ["recording", "\0\xb0\x10\x1e\0\x63\x10\0", "version 0"],
  ["document", "%PDF-1.7", "a"],
  ["unknown", "\x7fELF\x02\x01", "a"],
])("case %# is %s", async (kind, start, name) => {
  expect(await kindOf(new File([bytes(start)], name))).toBe(kind);
});
