export const words = {
  howToPlay: "How to play",
  toLessons: "Tips and lessons",

  totals: { played: "Played", won: "Won", streak: "Streak", bestStreak: "Best streak" },
  bestTime: "Best time",
  winRate: "Win rate",
  bestTimeRule:
    "A best time needs a fresh board and no hint or odds. Replacing a started game counts as a loss.",

  switches: {
    noGuess: ["No guessing", "Classic boards can be cleared by logic alone"],
    questionMarks: ["Question marks", "In classic, marking a flag again leaves a ?"],
    swapTapAndHold: ["Swap tap and hold", "A tap flags and a long-press opens"],
    vibration: ["Vibration", "On a long-press and on a mine, where the device can"],
  },
  holdTime: "Long-press time",
  milliseconds: (ms: number) => `${ms} ms`,
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },

  pastBoards: "Past boards",
  previousMonth: "Previous month",
  nextMonth: "Next month",
  dayLabel: (date: string, result?: string) => (result ? `${date}, ${result}` : date),
  pastIsPractice: "Past boards are practice: they never change your streak.",
};
