import { signal } from "@preact/signals";
import { fileFinished, type History, readHistory } from "../game/archive/archive";
import { followDatabase } from "../platform/storage/database";
import { store } from "../platform/storage/store";
import { lazy } from "../ui/lazy";
import { useWhile } from "../ui/useWhile";
import { Overview } from "./Overview";
import "./history.css";

const PastGame = lazy(async () => (await import("./PastGame")).PastGame);

/** Null until it has been read. It follows every tab's games, and a restore. */
function useHistory(): History | null {
  return useWhile((leaving) => {
    const history = signal<History | null>(null);
    const read = async () => {
      history.value = await readHistory(store);
    };
    followDatabase(read, leaving);
    // With no database, the games are in localStorage alone.
    addEventListener("storage", () => history.peek()?.trouble && read(), { signal: leaving });
    void read().then(() => fileFinished(store));
    return history;
  }, []).value;
}

/** `name` is a game's id, or empty for them all. */
export function HistoryScreen({ name }: { name: string }) {
  const history = useHistory();
  if (!history) return null;
  if (!name) return <Overview history={history} />;
  return <PastGame result={history.results.find(({ id }) => encodeURIComponent(id) === name)} />;
}
