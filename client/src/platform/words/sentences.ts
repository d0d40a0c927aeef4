/** Whole sentences, one after another. A full-width stop has its space built in. */
export function inTurn(...sentences: (string | false | 0 | null | undefined)[]): string {
  return sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}
