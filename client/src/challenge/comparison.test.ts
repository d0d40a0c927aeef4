import { expect, test } from "vitest";
import { boardNamed, LAYOUT } from "../../checks/world";
import { newGame, withNote } from "../game/game";
import { compare } from "./comparison";
import { friendOf } from "./friend";

// After the start, seven cells are left: the thirds end with the third, fifth and seventh.
const CELLS = ["0,3", "2,3", "4,3", "0,4", "1,4", "3,4", "4,4"];
const LOSS = { ms: 900, log: "o0,0,0 o1,3,900" };

function win(...seconds) {
  let ms = 0;
  const clicks = CELLS.map((cell, at) => {
    ms += 1000 * seconds[at];
    return `o${cell},${ms}`;
  });
  return { ms, log: ["o0,0,0", ...clicks].join(" ") };
}

const friendWith = (rival) =>
  friendOf(newGame(boardNamed(""), { kind: "challenge", rival }, LAYOUT));
const ownGame = (rival) => ({ ...friendWith(rival).game, origin: { kind: "challenge" } });
const EVEN = win(2, 2, 2, 2, 2, 2, 2);

function words(own, rival) {
  const { verdict, context = "" } = compare(own, friendWith(rival));
  return `${verdict} | ${context}`.replace(/\s/g, " ");
}

test.each([
  [win(2, 9, 2, 2, 1, 2, 3), "You were faster! | By 7.00 s, mostly at the start."],
  [win(2, 2, 1, 2, 9, 2, 3), "You were faster! | By 7.00 s, mostly in mid-game."],
  [win(3, 2, 2, 2, 2, 0, 0), "Your friend was faster | By 3.00 s, mostly at the end."],
  [{ ms: 14_001 }, "You were faster! | By 0.01 s."],
  [{ ms: 14_000 }, "A tie! | "],
  [{ ms: 99_000, isPractice: true }, "Board cleared | Your friend’s time doesn’t count."],
  [LOSS, "Board cleared | Your friend hit a mine."],
])("a win of 14 s beside a friend's game (%#)", (rival, expected) => {
  expect(words(ownGame(EVEN), rival)).toBe(expected);
});

test("a time that does not count beats nothing, and says why", () => {
  expect(words(withNote(ownGame(EVEN), "hint"), { ms: 99_000 })).toBe(
    "Board cleared | The time doesn’t count: you had help.",
  );
});

test("a quick loss beats nothing", () => {
  expect(words(ownGame(LOSS), EVEN)).toBe("You lost | ");
  expect(words(ownGame(LOSS), LOSS)).toBe("You both hit a mine | ");
});
