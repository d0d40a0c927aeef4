import { type Signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Helper } from "../api/types";
import { GameBoard } from "../board/GameBoard";
import type { Overlay } from "../board/overlay";
import { Explanation } from "../coach/Explanation";
import { LossNote, Replay } from "../coach/onDemand";
import { type Page, proofPages } from "../coach/pages";
import { replayAt } from "../coach/replayRoute";
import type { Answer } from "../play/exchange";
import { newGame } from "../play/game";
import { Session } from "../play/session";
import { minesLeft } from "../play/shown";
import { roundSlot } from "../storage/games";
import type { Today } from "../storage/schemas";
import { Button } from "../ui/Button";
import { Counter } from "../ui/Counter";
import { showDialog } from "../ui/Dialog";
import { dateText } from "../ui/format";
import { lazy } from "../ui/lazy";
import { ModeSwitch } from "../ui/ModeSwitch";
import { Note, troubleOf } from "../ui/Note";
import { useSession } from "../ui/useSession";
import { words as common } from "../words/common";
import { words } from "../words/daily";
import { Outcome, Sharing } from "./Ending";
import { recordRound } from "./results";

const Calendar = lazy(async () => (await import("./Calendar")).Calendar);

interface RoundProps {
  day: Today;
  /** Given once this round's date has passed. */
  onNewBoard?(): void;
}

export function Round({ day, onNewBoard }: RoundProps) {
  const session = useSession(
    () => new Session(roundSlot(day.date), newGame(day.board), recordRound),
  );
  const overlay = useSignal<Overlay>({});
  const game = session.game.value;
  const { grade } = day.board;
  return (
    <div class="screen daily">
      <div class="heading">
        <h1>
          {dateText(day.date, {
            weekday: onNewBoard ? "short" : "long",
            day: "numeric",
            month: "short",
          })}
        </h1>
        {onNewBoard ? (
          <Button kind="primary" onClick={onNewBoard}>
            {words.newBoard}
          </Button>
        ) : (
          <>
            {grade && <span class="chip">{common.grades[grade]}</span>}
            <Button
              kind="plain"
              icon="calendar"
              label={words.pastBoards}
              onClick={() => showDialog(<Calendar today={day.date} />)}
            />
          </>
        )}
      </div>
      <div class="bar">
        {game.result ? (
          <Outcome game={game} nextAt={onNewBoard ? null : day.nextAt} />
        ) : (
          <>
            <ModeSwitch />
            <Counter left={minesLeft(session.shown.value, game.board.mine_count)} />
          </>
        )}
      </div>
      <div class={`stage ${game.status}`}>
        <GameBoard session={session} overlay={overlay} />
      </div>
      {game.result && replayAt() !== null ? (
        <Replay game={game} overlay={overlay} />
      ) : (
        <>
          {troubleOf(session, () => session.replace(newGame(day.board))) ?? (
            <RoundNote session={session} overlay={overlay} />
          )}
          <div class="actions">
            {game.result ? (
              <Sharing game={game} />
            ) : (
              <>
                <HelperButton
                  session={session}
                  helper="reveal-safe"
                  allowance={day.helpers.reveal_safe}
                />
                <HelperButton
                  session={session}
                  helper="flag-mine"
                  allowance={day.helpers.flag_mine}
                />
              </>
            )}
          </div>
        </>
      )}
    </div>
  );
}

function HelperButton(props: { session: Session; helper: Helper; allowance: number }) {
  const { session, helper, allowance } = props;
  const left = Math.max(0, allowance - session.game.value.helpersUsed[helper]);
  return (
    <Button disabled={!left} onClick={() => session.askHelper(helper, allowance)}>
      {words.helpers[helper]} <span class="chip">{words.left(left)}</span>
    </Button>
  );
}

function replyPages({ helper, help, before }: NonNullable<Answer["reply"]>): Page[] {
  if (!help) return [{ text: words.nothingCertain[helper] }];
  if (help.steps.length) return proofPages(help.cell, help.steps, before);
  return [{ text: words.centreIsSafe, marks: [["safe", [help.cell]]] }];
}

function RoundNote({ session, overlay }: { session: Session; overlay: Signal<Overlay> }) {
  const game = session.game.value;
  const reply = session.helperReply.value;
  const pages = useMemo(() => reply && replyPages(reply), [reply]);
  if (game.status === "lost") return <LossNote game={game} overlay={overlay} />;
  if (pages) return <Explanation key={pages} pages={pages} grid={game.grid} overlay={overlay} />;
  if (game.status === "won") {
    return (
      <Note>{words.wonWith(game.helpersUsed["reveal-safe"] + game.helpersUsed["flag-mine"])}</Note>
    );
  }
  if (!game.opened) return <Note>{words.begin}</Note>;
  // Only what the counter shows: saying which flag is wrong would be help.
  const stalled = !/[.P]/.test(session.shown.value.join(""));
  return <Note>{stalled ? words.flagsDoNotWin : words.carryOn}</Note>;
}
