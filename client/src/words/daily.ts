import { some } from "./common";

export const words = {
  pastBoards: "Past boards",
  newBoard: "Play today’s new board",
  begin: "Start at the marked centre: it is always safe. From there, logic alone clears the board.",
  carryOn: "Open every safe cell. Long-press or right-click to flag a mine.",
  flagsDoNotWin:
    "Flags don’t win the round. One of yours is on a safe cell: lift it and open the cell.",
  helpers: { "reveal-safe": "Reveal safe", "flag-mine": "Flag mine" },
  left: (count: number) => `${count} left`,
  centreIsSafe: "The centre and its eight neighbours never hold a mine.",
  nothingCertain: {
    "reveal-safe": "No closed cell can be proven safe just now. That cost you nothing.",
    "flag-mine": "No unflagged cell can be proven a mine yet. That cost you nothing.",
  },
  won: "You won!",
  lost: "You lost",
  openedOf: (opened: number, safe: number) => `${opened} of ${safe} cells`,
  wonWith: (helpers: number) =>
    `Cleared ${helpers ? `with ${some(helpers, "helper")}` : "with no help"}. Come back tomorrow for a new board.`,
  streak: "Streak",
  nextBoard: "Next board",
  share: "Share",
  copy: "Copy",
  copied: "Result copied",
  shareTitle: (date: string) => `Fair Mines ${date}`,
  shareScore: (won: boolean, opened: number, safe: number) =>
    `${won ? "Won" : "Lost"}: ${opened}/${safe} cells`,
};
