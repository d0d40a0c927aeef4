import type { Signal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { JudgedMove, Review } from "../api/types";
import type { Overlay } from "../board/overlay";
import type { Game } from "../storage/schemas";
import { Button } from "../ui/Button";
import { percentOf } from "../ui/format";
import { Note } from "../ui/Note";
import { words } from "../words/coach";
import { Places, useOverlay } from "./Explanation";
import { framesOf } from "./frames";
import { closeReplay, rememberReplayAt, replayAt } from "./replayRoute";
import { Timeline } from "./Timeline";
import { useOdds, useReview, waitingText } from "./useCoach";
import "./replay.css";

const MOVE_MS = 500;
const SETTLE_MS = 150;

interface ReplayProps {
  game: Game;
  overlay: Signal<Overlay>;
}

const isGuess = ({ verdict }: JudgedMove) => verdict.endsWith("guess");

export function Replay(props: ReplayProps) {
  const asked = useReview(props.game);
  if (asked.answer) return <Player {...props} review={asked.answer} />;
  return (
    <>
      <Note>{waitingText(asked)}</Note>
      <div class="actions">
        <Button onClick={closeReplay}>{words.closeReview}</Button>
      </div>
    </>
  );
}

function Legend({ review }: { review: Review }) {
  return (
    <p class="legend">
      {(["proven", "forced-guess", "avoidable-guess"] as const).map((verdict) => (
        <span key={verdict} class={verdict}>
          {words.tally[verdict](review.moves.filter((move) => move.verdict === verdict).length)}
        </span>
      ))}
    </p>
  );
}

function Player({ game, overlay, review }: ReplayProps & { review: Review }) {
  const { moves } = review;
  const frames = useMemo(() => framesOf(game, review), [game, review]);
  const [at, setAt] = useState(Math.min(replayAt() ?? 0, moves.length));
  const [settledAt, setSettledAt] = useState(at);
  const [playing, setPlaying] = useState(false);
  const [showOdds, setShowOdds] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  const [grid, move] = [frames[at], moves[at]];

  useEffect(() => panel.current?.querySelector("input")?.focus({ preventScroll: true }), []);

  // Scrubbing passes many moves a second: neither the address nor the server hears of each.
  useEffect(() => {
    const timer = setTimeout(() => {
      setSettledAt(at);
      rememberReplayAt(at);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [at]);

  useEffect(() => {
    if (!playing) return;
    if (!move) return setPlaying(false);
    const timer = setTimeout(() => setAt(at + 1), isGuess(move) ? 3 * MOVE_MS : MOVE_MS);
    return () => clearTimeout(timer);
  }, [playing, at, move]);

  const asked = useOdds(showOdds && grid && settledAt === at ? grid : null, game.board);
  const odds = asked.answer?.odds;
  const shown = useMemo((): Overlay => {
    const [, x = 0, y = 0] = game.log[at] ?? [];
    return grid ? { grid, odds, focus: { x, y }, marks: [["move", [{ x, y }]]] } : {};
  }, [grid, odds, at, game]);
  useOverlay(overlay, shown);

  const seek = (to: number) => {
    setPlaying(false);
    setAt(to);
  };
  const togglePlaying = () => {
    if (!move) setAt(0);
    setPlaying(!playing);
  };
  const nextGuess = moves.findIndex((each, index) => index > at && isGuess(each));
  const label = move
    ? words.moveLabel(at + 1, moves.length, words.verdicts[move.verdict](percentOf(move.risk ?? 0)))
    : words.endLabel(game.status === "won");
  return (
    <>
      <div class="note replay" ref={panel}>
        <p class="caption">
          <span role="status" aria-live={playing ? "off" : "polite"}>
            {odds === null ? words.tooTangled : label}
            <Places marks={shown.marks} grid={game.grid} />
          </span>
          <span>{words.efficiency(Math.round(100 * review.efficiency))}</span>
        </p>
        <Timeline moves={moves} at={at} label={label} onSeek={seek} />
        <Legend review={review} />
      </div>
      <div class="actions">
        <Button
          icon="back"
          label={words.previousMove}
          disabled={at === 0}
          onClick={() => seek(at - 1)}
        />
        <Button
          kind="primary"
          icon={playing ? "pause" : "play"}
          label={playing ? words.pause : words.play}
          onClick={togglePlaying}
        />
        <Button icon="next" label={words.nextMove} disabled={!move} onClick={() => seek(at + 1)} />
        <Button
          icon="skip"
          label={words.nextGuess}
          disabled={nextGuess < 0}
          onClick={() => seek(nextGuess)}
        />
        <Button
          icon="odds"
          label={words.odds}
          pressed={showOdds}
          onClick={() => setShowOdds(!showOdds)}
        />
        <Button icon="close" label={words.closeReview} onClick={closeReplay} />
      </div>
    </>
  );
}
