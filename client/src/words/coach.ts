import { some } from "./common";

/** "an 8% risk", "an 11% risk", "a 33% risk" */
const aRisk = (percent: number) =>
  `${/^(8|11$|18$)/.test(String(percent)) ? "an" : "a"} ${percent}% risk`;

export const words = {
  thinking: "Thinking…",
  firstClickIsSafe: "Tap any cell. The first one is always safe.",
  startHere: "Start here. This cell and its neighbours are safe.",
  lookHere: (numbers: number) =>
    `The highlighted ${numbers === 1 ? "number proves" : "numbers prove"} a cell safe. Press Hint again to see which, and why.`,
  lookAtCount:
    "The count of mines left proves a cell safe. Press Hint again to see which, and why.",
  wrongFlags: (count: number) =>
    `The crossed ${count === 1 ? "flag is wrong: that cell is" : "flags are wrong: those cells are"} certainly safe. Press Hint again for a safe cell, and why.`,
  mustGuess: (percent: number) =>
    `No cell is certain. This one is the least risky: its chance of a mine is ${percent}%.`,
  onlyMinesLeft: "Only mines are left.",
  tooTangled: "This position is too tangled to work out exactly.",
  oddsShown:
    "Each figure is the exact chance of a mine, in percent. This game can’t set a best time.",
  oddsAfterFirstClick: "The odds appear after your first click.",

  lossAvoidable: (percent: number) =>
    percent === 100
      ? "That was a certain mine, and this cell was certainly safe."
      : `That was ${aRisk(percent)}, and this cell was certain.`,
  lossBeforeStart: (percent: number) =>
    `That was ${aRisk(percent)}, and this cell was certain: the marked start is always safe.`,
  lossForced: (percent: number) =>
    `No safe cell existed, so you had to guess. That was ${aRisk(percent)}.`,
  lossRisk: (percent: number) =>
    percent === 100 ? "That was a certain mine." : `That was ${aRisk(percent)}.`,
  lowestRisk: (percent: number) => `The lowest, ${percent}%, was here.`,
  lossUnknown: "That position was too tangled to work out exactly.",
  tooLongToReview: "This game had more than 5,000 moves, which is too many to review.",

  timeline: "Move",
  play: "Play",
  pause: "Pause",
  previousMove: "Previous move",
  nextMove: "Next move",
  nextGuess: "Next guess",
  odds: "Odds",
  closeReview: "Close review",
  efficiency: (percent: number) => `Efficiency ${percent}%`,
  moveLabel: (move: number, moves: number, verdict: string) => `${move}/${moves}: ${verdict}`,
  endLabel: (won: boolean) => (won ? "End: won" : "End: lost"),
  verdicts: {
    proven: () => "proven safe",
    "forced-guess": (percent: number) => `forced guess, ${percent}%`,
    "avoidable-guess": (percent: number) => `avoidable guess, ${percent}%`,
    mark: () => "a mark",
    "no-effect": () => "no effect",
    unknown: () => "too tangled to judge",
  },
  tally: {
    proven: (count: number) => `${count} proven`,
    "forced-guess": (count: number) => `${count} forced`,
    "avoidable-guess": (count: number) => some(count, "avoidable guess", "avoidable guesses"),
  },
};
