// Where each saved game stands after a merge: as a date's round, on a level's board, or at its
// own address, under Games to finish.
import { isSameEnding } from "../../game/archive/entry";
import { isWonOrLost } from "../../game/archive/summary";
import { type Game, isStarted } from "../../game/game";
import { decodeGame } from "../../game/stored";
import type { Copy, Joined } from "./copies";

/** What has become of the game that stood under a key, and of the one that it had put aside. */
export interface Claim {
  key: string;
  copy: Copy;
  game: Joined;
  replaced?: Joined;
}

const gameOf = ({ record }: Copy | Joined) => record && decodeGame(record);

/** A finished game stays on its board as it was, unless the merge has changed what it is. */
function shownBy({ copy, game }: Claim): Game | undefined {
  const [was, now] = [copy.summary, game.summary];
  const hasLostRank = was.standing === "counts" && now.standing !== "counts";
  const stays = isWonOrLost(was) && was.id === now.id && isSameEnding(was, now) && !hasLostRank;
  return gameOf(stays ? copy : game);
}

function isInPlay({ game, replaced }: Claim): boolean {
  const played = gameOf(game);
  return game.isUnderWay && (Boolean(replaced?.isUnderWay) || Boolean(played && isStarted(played)));
}

/** Of one key's claims, this device's first. */
function choose(claims: Claim[], isRound: boolean): Claim | undefined {
  const ended = claims.filter(({ game }) => isWonOrLost(game.summary));
  if (!isRound) return claims.find(isInPlay) ?? claims[0];
  // The round that ended first is the date's. One that was finished as practice never is.
  const rounds = ended.filter(({ game }) => game.summary.level === "daily");
  const [first] = rounds.sort((a, b) => a.game.summary.at - b.game.summary.at);
  const open = claims.filter(({ game }) => game.isUnderWay);
  return first ?? open.find(isInPlay) ?? open[0] ?? ended[0];
}

/** The saved games by key. */
export function placeGames(claims: Claim[], joined: Joined[]): Map<string, Game> {
  const saved = new Map<string, Game>();
  const placed = new Set<Joined>();
  const hasPlaceHere = new Set(
    claims.filter(({ copy }) => copy.isHere).flatMap(({ game, replaced }) => [game, replaced]),
  );
  const mayTake = (game: Joined, { copy }: Claim) =>
    game.isUnderWay && !placed.has(game) && (copy.isHere || !hasPlaceHere.has(game));
  const canStand = (claim: Claim) =>
    shownBy(claim) && (isWonOrLost(claim.game.summary) || mayTake(claim.game, claim));

  const onBoards = claims.filter(({ key }) => !key.startsWith("game:"));
  for (const key of new Set(onBoards.map((claim) => claim.key))) {
    const isRound = key.startsWith("round:");
    const rivals = onBoards.filter((claim) => claim.key === key && canStand(claim));
    const claim = choose(rivals, isRound);
    const game = claim && shownBy(claim);
    if (!claim || !game) continue;
    placed.add(claim.game);
    if (claim.replaced && !isStarted(game) && mayTake(claim.replaced, claim)) {
      game.replaced = gameOf(claim.replaced);
      placed.add(claim.replaced);
    }
    // The other device may have played on in it as practice.
    if (isRound && claim.game.isUnderWay) game.origin = { kind: "daily" };
    saved.set(key, game);
  }

  const hadAddress = new Set(
    claims.filter(({ key }) => key.startsWith("game:")).map(({ game }) => game),
  );
  for (const left of joined.filter((each) => each.isUnderWay && !placed.has(each))) {
    const game = gameOf(left);
    if (!game || !(isStarted(game) || hadAddress.has(left))) continue;
    if (game.origin.kind === "daily") game.origin = { kind: "retry" };
    saved.set(`game:${game.id}`, game);
  }
  return saved;
}
