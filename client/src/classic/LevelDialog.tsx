import type { Size } from "../engine/types";
import { isUnderWay } from "../game/game";
import { games } from "../game/games";
import { LEVELS, STANDARD_LEVELS } from "../game/levels";
import { navigate } from "../platform/router";
import type { Level } from "../platform/settings";
import { changeSettings, settings } from "../platform/settings";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { dealRequestFor } from "../races/today";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog, showDialog } from "../ui/dialogs";
import { Segments } from "../ui/Segments";
import { Switch } from "../ui/Switch";
import { CustomDialog } from "./CustomDialog";

const GRADES = [null, "easy", "medium", "hard"] as const;

/** Custom is as large as its game, which may be one that was brought back. */
export function sizeOf(level: Level): Size {
  if (level !== "custom") return LEVELS[level];
  return games.queue("classic:custom").slot.read()?.board ?? settings.peek().custom;
}

const sizeText = ({ width, height, mine_count: mines }: Size) =>
  t("board-size", { width, height, mines });

interface LevelDialogProps {
  level: Level;
  onChoose(level: Level): void;
  onStartCustom(size: Size): void;
}

export function LevelDialog({ level, onChoose, onStartCustom }: LevelDialogProps) {
  const { noGuess, grade } = settings.value;
  const choose = (chosen: Level) => {
    // A custom game under way comes back first; from there, Custom starts another.
    const resumes = level !== "custom" && isUnderWay(games.queue("classic:custom").slot.read());
    if (chosen === "custom" && !resumes)
      return showDialog(<CustomDialog initial={sizeOf(chosen)} onStart={onStartCustom} />);
    closeDialog();
    onChoose(chosen);
  };
  return (
    <Dialog title={t("level")}>
      <div class="menu">
        {[...STANDARD_LEVELS, "custom" as const].map((each) => (
          <Button key={each} pressed={each === level} onClick={() => choose(each)}>
            {t(`level-${each}`)} <small>{sizeText(sizeOf(each))}</small>
          </Button>
        ))}
        <Button onClick={() => navigate("/race")}>
          {t("race-today")} <small>{sizeText(dealRequestFor(currentDate()).size)}</small>
        </Button>
      </div>
      <Switch name="noGuess" />
      {noGuess && (
        <>
          <h3>{t("grade")}</h3>
          <Segments
            label={t("grade")}
            choices={GRADES}
            chosen={grade}
            nameOf={(each) => t(`grade-${each ?? "any"}`)}
            onChoose={(each) => changeSettings({ grade: each })}
          />
          <p class="quiet">{t("grade-about")}</p>
        </>
      )}
    </Dialog>
  );
}
