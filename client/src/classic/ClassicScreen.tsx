import { useEffect, useLayoutEffect } from "preact/hooks";
import { buttonOf, cellOf } from "../board/gestures";
import type { Size } from "../engine/types";
import { games } from "../game/games";
import { undealtGame } from "../game/levels";
import { startDealer } from "../game/referees/dealing";
import { dealEarly } from "../game/referees/device";
import { useScreenState } from "../game/screen/state";
import { Session } from "../game/session";
import { navigate } from "../platform/router";
import type { Level } from "../platform/settings";
import { changeSettings, LEVEL_NAMES, settings } from "../platform/settings";
import { t } from "../platform/words/words";
import { FreeGame } from "../play/FreeGame";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { Icon } from "../ui/icons";
import { LevelDialog, sizeOf } from "./LevelDialog";

export function ClassicScreen({ name }: { name: string }) {
  // The level is in the address, so that each tab keeps its own through a reload.
  const named = LEVEL_NAMES.find((each) => each === name);
  useLayoutEffect(() => {
    if (!named) navigate(`/classic/${settings.peek().level}${location.hash}`, true);
    // However it was reached, this is the level that the Classic tab leads back to.
    else if (named !== settings.peek().level) changeSettings({ level: named });
  }, [named]);
  return named && <LevelGame level={named} />;
}

function LevelGame({ level }: { level: Level }) {
  const blank = () => undealtGame(level, sizeOf(level));
  const state = useScreenState(games.queue(`classic:${level}`), blank);
  useEffect(() => void startDealer(), []);
  useEffect(() => {
    // A press may be the start of a pan, and a custom deal can keep the dealer busy for seconds.
    if (level === "custom") return;
    const onPress = (event: PointerEvent) => {
      const button = buttonOf(event);
      if (button) dealEarly(state.session.game.peek(), cellOf(button));
    };
    addEventListener("pointerdown", onPress);
    return () => removeEventListener("pointerdown", onPress);
  }, [state, level]);

  const choose = (chosen: Level) => navigate(`/classic/${chosen}`);
  const startCustom = (custom: Size) => {
    changeSettings({ custom });
    const session = new Session(games.queue("classic:custom"), undealtGame("custom", custom));
    session.replace(undealtGame("custom", custom));
    session.close();
    choose("custom");
  };
  const chooseLevel = () =>
    showDialog(<LevelDialog level={level} onChoose={choose} onStartCustom={startCustom} />);
  return (
    <FreeGame
      state={state}
      heading={
        <>
          <h1 class="visually-hidden">{t("section-classic")}</h1>
          <Button kind="plain" onClick={chooseLevel}>
            <span class="visually-hidden">{t("level")}: </span>
            {t(`level-${level}`)}
            <Icon name="down" />
          </Button>
        </>
      }
      onNewGame={() => state.session.replace(blank())}
    />
  );
}
