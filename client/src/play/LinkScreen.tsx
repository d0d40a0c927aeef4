// `/b/…` finds or makes the game that a link means.
import { useMemo } from "preact/hooks";
import { gameOfChallenge } from "../challenge/keeping";
import { readChallenge } from "../challenge/link";
import { DatedRound } from "../daily/DatedRound";
import { type Game, newGame, type Origin } from "../game/game";
import { games } from "../game/games";
import { fetchBoard } from "../platform/api/boards";
import { isRefusal } from "../platform/api/call";
import { route } from "../platform/router";
import { t } from "../platform/words/words";
import { useAnswer } from "../ui/hooks";
import { Obstacle } from "../ui/Obstacle";
import { OwnGame } from "./OwnGame";

/** `name` is a date, or the server's id of a board. Without it, a challenge follows the `#`. */
export function LinkScreen({ name }: { name: string }) {
  const fragment = route.value.opened.hash.slice(1);
  if (!name) return <Challenged text={fragment} />;
  const beat = /^beat=(\d{1,9})(?!\d)/.exec(fragment)?.[1];
  const challenge = beat ? ({ kind: "challenge", rival: { ms: Number(beat) } } as const) : null;
  if (/^\d{4}-\d\d-\d\d$/.test(name)) {
    return (
      <DatedRound date={name} wantsPractice={challenge !== null}>
        <ServersBoard id={name} origin={challenge ?? { kind: "past-daily" }} />
      </DatedRound>
    );
  }
  if (!/^[\w-]+$/.test(name)) return refusal(t("unknown-board"));
  return <ServersBoard id={name} origin={challenge ?? { kind: "imported" }} />;
}

const refusal = (text: string) => <Obstacle title={t("cannot-open-board")} text={text} />;

function Challenged({ text }: { text: string }) {
  const challenge = useMemo(() => readChallenge(text), [text]);
  const find = async () =>
    typeof challenge === "string" ? null : games.find(gameOfChallenge(challenge));
  const { answer: game } = useAnswer(text, find);
  if (typeof challenge === "string") return refusal(t(`link-${challenge}`));
  return game && <OwnGame game={game} />;
}

/** A game that was begun before needs no network to be shown. */
async function gameOnBoard(id: string, origin: Origin): Promise<Game> {
  const known = await games.firstFrom(origin, { id });
  return known ?? games.find(newGame(await fetchBoard(id), origin));
}

function ServersBoard({ id, origin }: { id: string; origin: Origin }) {
  const key = JSON.stringify([id, origin]);
  const { answer: game, error, offline } = useAnswer(key, () => gameOnBoard(id, origin));
  if (game) return <OwnGame game={game} />;
  if (error) return refusal(isRefusal(error, "unknown-board") ? t("unknown-board") : error.message);
  return offline ? refusal(t("unreachable")) : null;
}
