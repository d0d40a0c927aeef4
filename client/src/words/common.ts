// This folder is the catalogue of all the client's words, in parts that load with their screens.

export const some = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

const SECTIONS = { "": "Daily", classic: "Classic", learn: "Learn" };

export const words = {
  name: "Fair Mines",
  sections: SECTIONS,
  pageTitle: (section: string) =>
    `Fair Mines · ${SECTIONS[section as keyof typeof SECTIONS] ?? "Practice"}`,
  howToPlay: "How to play",
  statistics: "Statistics",
  settings: "Settings",
  close: "Close",
  dismiss: "Dismiss",
  reload: "Reload",
  review: "Review",
  notLoaded: "This part could not be loaded.",
  copyByHand: "Copy this text",
  textToCopy: "Text to copy",
  grades: { easy: "Easy", medium: "Medium", hard: "Hard" },
  levels: {
    beginner: "Beginner",
    intermediate: "Intermediate",
    expert: "Expert",
    custom: "Custom",
  },

  mode: "What a tap does",
  open: "Open",
  flag: "Flag",
  minesLeft: "Mines left:",
  board: "Minefield",
  cells: {
    ".": "closed",
    "?": "question mark",
    0: "empty",
    F: "flag",
    W: "wrong flag",
    P: "opening",
    X: "exploded mine",
    "*": "mine",
  } as Record<string, string>,
  marks: {
    start: "Safe start",
    clue: "Highlighted number",
    safe: "Safe",
    mine: "Mine",
    known: "Known mine",
    wrong: "Wrong",
    guess: "Least risky",
    move: "This move",
  },
  withChance: (name: string, percent: string) => `${name}, ${percent}% chance of a mine`,
  place: (row: number, column: number) => `row ${row + 1}, column ${column + 1}`,
  opened: (count: number, symbol: string) =>
    `Opened ${some(count, "cell")}${count === 1 && symbol ? `: ${symbol}` : ""}`,
  marked: { flag: "Flagged", question: "Question mark", clear: "Mark removed" } as Record<
    string,
    string
  >,
  ended: { won: "You won: every safe cell is open.", lost: "That was a mine. The game is lost." },
  simpleSteps: (count: number) =>
    `Each of these ${count} numbers settles the closed cells around it all by itself.`,
  nextStep: "Next step",
  previousStep: "Previous step",
  stepOf: (step: number, steps: number) => `${step}/${steps}`,

  offline: "Can’t reach the server. Your moves are saved, and will be sent when it is back.",
  unreachable: "Can’t reach the server. Trying again…",
  tryAgainLater: "The server can’t be reached, or is busy. Try again in a moment.",
  refused: (code: string, detail: string) =>
    code === "grid-mismatch" || code === "unknown-board"
      ? "The server no longer knows this board, so the game can’t go on. It won’t count against you."
      : `The server refused this game, which won’t count against you. ${detail}`,
  startAfresh: "Start afresh",
  storage: {
    unsaved: "Storage is blocked or full. You can play, but progress won’t be saved.",
    damaged: "Some saved data was damaged and has been set aside. See Settings.",
    newer: "A newer version has saved data here. Reload to use it.",
  },
};
