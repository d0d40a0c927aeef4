/**
 * A stand-in for `Math.random` that gives the same numbers for the same seed in every browser,
 * because it works in 32-bit integers. Each day's race rests on it, so it may never change.
 */
export function seededRandom(seed: number): () => number {
  let counter = seed;
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    // MurmurHash3's finaliser, in which each bit of the input changes about half of the output.
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}
