import { some } from "./common";

export const words = {
  level: "Level",
  newGame: "New game",
  newShort: "New",
  startAgain: "Start again",
  retry: "Retry",
  hint: "Hint",
  odds: "Odds",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  challenge: "Challenge a friend",
  challengeShort: "Challenge",
  linkCopied: "Link to this board copied",
  openFile: "Open a board file (MBF)",
  download: "Download this board (MBF)",
  cannotOpenFile: "Can’t open this file",
  fileTooLarge: "It is far too large to be an MBF board file, which takes 3 KB at most.",

  tapAnywhere: "Tap anywhere to start. The first cell always opens an area.",
  holdAnywhere: "Flag mode is on. To start, long-press any cell or switch to Open.",
  startAtMark: "Start at the marked cell: it is safe.",
  noStart: "This board has no opening, so the first click is a guess.",
  fair: (grade: string) => `No guessing needed · ${grade}`,
  mayNeedGuess: "This board may need a guess.",
  tooDense: "Too dense for a no-guess board. This one is random and may need a guess.",

  won: "You won!",
  wonWithHelp: "You won, with the coach’s help.",
  bestTime: "You won in your best time!",
  time: "Time",
  bbbv: "3BV",
  bbbvRate: "3BV/s",
  efficiency: "Efficiency",

  customBoard: "Custom board",
  fields: { width: "Width", height: "Height", mine_count: "Mines" },
  range: (least: number, most: number) => `${least} to ${most}`,
  outOfRange: (field: string, least: number, most: number) =>
    `${field} must be a whole number from ${least} to ${most}.`,
  whyNine: "Nine cells stay clear for your first click.",
  density: (percent: number) =>
    `${percent}% of the cells are mines; Expert has 21%. A very dense board may be dealt at random, with a notice.`,
  start: "Start",

  practice: "Practice",
  boardTitle: (width: number, height: number, mines: number) =>
    `${width}×${height}, ${some(mines, "mine")}`,
  cannotOpenBoard: "Can’t open this board",
  notOutYet: "That date hasn’t come yet where you are.",
  unknownBoard:
    "This server doesn’t know that board. The link may be cut short, or come from another site.",
  playToday: "Play today’s board",
};
