import { games } from "../game/games";
import { lazy } from "../ui/lazy";
import { Overview } from "./Overview";
import "./history.css";

const PastGame = lazy(async () => (await import("./PastGame")).PastGame);

/** `name` is a game's id, or empty for them all. */
export function HistoryScreen({ name }: { name: string }) {
  const history = games.archive.history.value;
  if (name) return <PastGame name={name} />;
  return history && <Overview history={history} />;
}
