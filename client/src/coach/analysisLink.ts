/** The path of a position on the analysis board. Of the marks, only flags go with it. */
export function analysisPath(grid: string[], mineCount: number): string {
  const rows = grid.map((row) => row.replace(/[^\dF]/g, ".")).join("-");
  // H is closed too. A chat would take a last dot for the end of the sentence.
  return `/analyse#${mineCount}:${rows.replace(/\.$/, "H")}`;
}
