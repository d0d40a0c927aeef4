import { useState } from "preact/hooks";
import { closeReplay } from "../coach/replayRoute";
import { isStarted, newGame } from "../play/game";
import { Session } from "../play/session";
import { classicSlot } from "../storage/games";
import type { Level, Size } from "../storage/schemas";
import { changeSettings, settings } from "../storage/settings";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/Dialog";
import { useSession } from "../ui/useSession";
import { words } from "../words/classic";
import { words as common } from "../words/common";
import { CustomDialog } from "./CustomDialog";
import { LEVELS, STANDARD_LEVELS, undealtBoard } from "./levels";
import { recordGame, recordSlot } from "./records";
import { Table } from "./Table";

export function ClassicScreen() {
  // Its own state, so that two tabs can be on different levels.
  const [level, setLevel] = useState(settings.peek().level);
  const choose = (chosen: Level) => {
    closeReplay();
    setLevel(chosen);
    changeSettings({ level: chosen });
  };
  return (
    <div class="screen classic">
      <LevelTabs level={level} onChoose={choose} />
      <LevelTable key={level} level={level} />
    </div>
  );
}

function LevelTabs({ level, onChoose }: { level: Level; onChoose(level: Level): void }) {
  const startCustom = (custom: Size) => {
    changeSettings({ custom });
    classicSlot("custom").write(newGame(undealtBoard(custom)));
    onChoose("custom");
  };
  const chooseCustom = () => {
    const saved = classicSlot("custom").read();
    // A game in progress comes back first; the next press opens the dialog.
    if (level !== "custom" && saved && !saved.result && isStarted(saved)) onChoose("custom");
    else showDialog(<CustomDialog onStart={startCustom} />);
  };
  return (
    <div class="heading">
      <h1 class="visually-hidden">{common.sections.classic}</h1>
      <fieldset class="segments levels" aria-label={words.level}>
        {[...STANDARD_LEVELS, "custom" as const].map((each) => (
          <Button
            key={each}
            pressed={each === level}
            onClick={each === "custom" ? chooseCustom : () => onChoose(each)}
          >
            {common.levels[each]}
          </Button>
        ))}
      </fieldset>
    </div>
  );
}

function LevelTable({ level }: { level: Level }) {
  const blank = () =>
    newGame(undealtBoard(level === "custom" ? settings.peek().custom : LEVELS[level]));
  const session = useSession(
    () => new Session(classicSlot(level), blank(), (game) => recordGame(level, game)),
  );
  const startNewGame = () => {
    const game = session.stored();
    // A game that the server refused is not the player's loss.
    if (isStarted(game) && game.board.id && !session.refusal.peek()) recordGame(level, game);
    session.replace(blank());
  };
  const bestMs = level === "custom" ? null : recordSlot(level).current.value?.bestMs;
  return <Table session={session} bestMs={bestMs} onNewGame={startNewGame} />;
}
