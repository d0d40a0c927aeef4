import { useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GameBoard } from "../board/GameBoard";
import { isTurned, type Overlay } from "../board/overlay";
import { Viewport } from "../board/Viewport";
import { Zoom } from "../board/zoom";
import { HintNote } from "../coach/HintNote";
import { LossNote } from "../coach/LossNote";
import { OddsNote } from "../coach/OddsNote";
import { Replay } from "../coach/onDemand";
import { openReplay, replayAt } from "../coach/replayRoute";
import { clicksOf, newGame } from "../play/game";
import type { Session } from "../play/session";
import type { Game } from "../storage/schemas";
import { settings } from "../storage/settings";
import { Button } from "../ui/Button";
import { flagMode, ModeSwitch } from "../ui/ModeSwitch";
import { Note, troubleOf } from "../ui/Note";
import { words } from "../words/classic";
import { words as common } from "../words/common";
import { downloadBoard } from "./boardFiles";
import { challenge, StatusBar } from "./StatusBar";
import { WinNote } from "./WinNote";
import "./classic.css";

interface TableProps {
  session: Session;
  bestMs?: number | null;
  /** Without it there is only this one board, and the face starts it again. */
  onNewGame?(): void;
}

function statusText({ board, opened, tooDense }: Game): string {
  if (!board.id) {
    const tapWouldFlag = flagMode.value && !settings.value.swapTapAndHold;
    return tapWouldFlag ? words.holdAnywhere : words.tapAnywhere;
  }
  if (tooDense) return words.tooDense;
  if (!opened) return board.start ? words.startAtMark : words.noStart;
  return board.grade ? words.fair(common.grades[board.grade]) : words.mayNeedGuess;
}

/** A game with all its controls, for /classic and for a board from a link. */
export function Table({ session, bestMs, onNewGame }: TableProps) {
  const game = session.game.value;
  const overlay = useSignal<Overlay>({});
  const zoom = useMemo(() => new Zoom(), []);
  useSignalEffect(() => {
    const { focus } = overlay.value;
    if (focus) zoom.reveal(focus);
  });

  // A hint lasts until the next move, and the odds until the next game.
  const moment = `${game.id}:${clicksOf(game)}`;
  const [hint, setHint] = useState({ moment: "", page: 0 });
  const [oddsFor, setOddsFor] = useState("");
  const hinting = hint.moment === moment;
  const turnHint = (page: number) => setHint({ moment, page });
  const toggleOdds = () => {
    setOddsFor(oddsFor === game.id ? "" : game.id);
    setHint({ moment: "", page: 0 });
  };
  const retry = () => session.replace(newGame(game.board, true));
  const begin = onNewGame ?? retry;

  function note() {
    if (game.status === "won") return <WinNote game={game} bestMs={bestMs} />;
    if (game.status === "lost") return <LossNote game={game} overlay={overlay} />;
    if (hinting)
      return <HintNote session={session} overlay={overlay} turn={[hint.page, turnHint]} />;
    if (oddsFor === game.id) return <OddsNote session={session} overlay={overlay} />;
    return <Note>{statusText(game)}</Note>;
  }

  const shape = [game.board.width, game.board.height, isTurned(game.grid)].join();
  useLayoutEffect(() => {
    const last = game.log.at(-1);
    const place = last ? { x: last[1], y: last[2] } : game.board.start;
    if (place) zoom.reveal(place, true);
  }, [shape, game.id]);
  return (
    <>
      <StatusBar
        session={session}
        zoom={zoom}
        faceLabel={onNewGame ? words.newGame : words.startAgain}
        onFace={begin}
      />
      <div class={`stage ${game.status}`}>
        <Viewport key={shape} zoom={zoom}>
          <GameBoard session={session} overlay={overlay} />
        </Viewport>
      </div>
      {game.result && replayAt() !== null ? (
        <Replay game={game} overlay={overlay} />
      ) : (
        <>
          {troubleOf(session, begin) ?? note()}
          <div class="actions">
            {game.result ? (
              <EndActions game={game} onNew={onNewGame} onRetry={retry} />
            ) : (
              <>
                <ModeSwitch />
                <Button icon="hint" onClick={() => turnHint(hinting ? hint.page + 1 : 0)}>
                  {words.hint}
                </Button>
                <Button
                  icon="odds"
                  label={words.odds}
                  pressed={oddsFor === game.id}
                  onClick={toggleOdds}
                />
              </>
            )}
          </div>
        </>
      )}
    </>
  );
}

function EndActions({ game, onNew, onRetry }: { game: Game; onNew?(): void; onRetry(): void }) {
  return (
    <>
      {onNew && (
        <Button kind="primary" onClick={onNew}>
          {words.newShort}
        </Button>
      )}
      {(game.status === "lost" || !onNew) && (
        <Button kind={onNew ? undefined : "primary"} onClick={onRetry}>
          {words.retry}
        </Button>
      )}
      <Button onClick={openReplay}>{common.review}</Button>
      {game.status === "won" && (
        <Button onClick={() => challenge(game)}>{words.challengeShort}</Button>
      )}
      <Button icon="download" label={words.download} onClick={() => downloadBoard(game)} />
    </>
  );
}
