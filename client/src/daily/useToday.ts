import { signal } from "@preact/signals";
import { type Asked, asking } from "../platform/api/asking";
import type { Today } from "../platform/today";
import { fetchToday, todaySlot } from "../platform/today";
import { useWhile } from "../ui/hooks";

const CHECK_MS = 1000;

interface Day extends Omit<Asked<Today>, "answer"> {
  /** Null while the last known date has run out, and the next is not known. */
  today: Today | null;
  /** False until the first try has shown whether the saved date still holds. */
  settled: boolean;
}

/** Today, asked for again at midnight, when the page wakes and when the network returns. */
export function useToday(): Day {
  const [asks, asked] = useWhile((leaving) => {
    const asks = signal(0);
    const asked = asking(() => asks.value, fetchToday, leaving);
    const askAgain = () => document.hidden || asks.value++;
    // Polled, because a long timer does not count the time that a phone is asleep.
    const timer = setInterval(() => {
      const { answer } = asked.peek();
      // The saved date is the one on the screen, and a restore may have replaced it.
      if (answer && Date.now() >= (todaySlot.read() ?? answer).nextAt) askAgain();
    }, CHECK_MS);
    leaving.addEventListener("abort", () => clearInterval(timer));
    for (const event of ["visibilitychange", "online"]) {
      addEventListener(event, askAgain, { signal: leaving });
    }
    return [asks, asked] as const;
  }, []);
  const { answer, error, offline, slow } = asked.value;
  const saved = todaySlot.current.value ?? answer;
  const today = saved && Date.now() < saved.nextAt ? saved : null;
  return {
    today,
    settled: Boolean(asks.value || answer || error || offline),
    error,
    offline,
    slow,
  };
}
