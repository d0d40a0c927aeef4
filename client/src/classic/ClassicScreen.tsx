import { useEffect, useLayoutEffect } from "preact/hooks";
import { buttonOf, cellOf } from "../board/gestures";
import type { Size } from "../engine/types";
import { OpenFileButton } from "../files/OpenFileButton";
import { games, readyDevice } from "../game/games";
import { LEVELS, STANDARD_LEVELS, undealtGame } from "../game/levels";
import { recordSlot } from "../game/records";
import { dealEarly } from "../game/referees/device";
import { useScreenState } from "../game/screen/useScreenState";
import { Session } from "../game/session";
import { navigate } from "../platform/router";
import { changeSettings, settings } from "../platform/settings";
import type { Level } from "../platform/storage/schemas";
import { store } from "../platform/storage/store";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { Icon } from "../ui/icons";
import { FreeGame } from "./FreeGame";
import { LevelDialog } from "./LevelDialog";

export function ClassicScreen({ name }: { name: string }) {
  // The level is in the address, so that each tab keeps its own through a reload.
  const named = [...STANDARD_LEVELS, "custom" as const].find((each) => each === name);
  useLayoutEffect(() => {
    if (!named) navigate(`/classic/${settings.peek().level}${location.hash}`, true);
  }, [named]);
  return named && <LevelGame level={named} />;
}

function LevelGame({ level }: { level: Level }) {
  const blank = () => undealtGame(level === "custom" ? settings.peek().custom : LEVELS[level]);
  const state = useScreenState(games.queue(`classic:${level}`), blank);
  useEffect(() => {
    // If this fails, the first click tries again.
    readyDevice().catch(() => {});
  }, []);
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

  const choose = (chosen: Level) => {
    changeSettings({ level: chosen });
    navigate(`/classic/${chosen}`);
  };
  const startCustom = (custom: Size) => {
    changeSettings({ custom });
    const session = new Session(games.queue("classic:custom"), undealtGame(custom));
    session.replace(undealtGame(custom));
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
      more={<OpenFileButton />}
      bestMs={level === "custom" ? null : recordSlot(store, level).current.value?.bestMs}
      onNewGame={() => state.session.replace(blank())}
    />
  );
}
