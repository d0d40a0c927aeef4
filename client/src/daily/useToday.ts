import { useEffect, useState } from "preact/hooks";
import type { Today } from "../storage/schemas";
import { useAnswer } from "../ui/useAnswer";
import { fetchToday, todaySlot } from "./today";

const CHECK_MS = 1000;

interface Day {
  today: Today | null;
  /** False while `today` is only the saved one, and the server has yet to be heard. */
  settled: boolean;
  error?: Error;
  offline?: boolean;
}

/** Today, asked for again at midnight and whenever the page wakes. */
export function useToday(): Day {
  const [asks, setAsks] = useState(0);
  const { answer, error, offline } = useAnswer(String(asks), fetchToday);
  useEffect(() => {
    const askAgain = () => document.hidden || setAsks((count) => count + 1);
    // Polled, because a long timer does not count the time that a phone is asleep.
    const timer = setInterval(() => answer && Date.now() >= answer.nextAt && askAgain(), CHECK_MS);
    document.addEventListener("visibilitychange", askAgain);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", askAgain);
    };
  }, [answer]);

  const saved = todaySlot.current.value;
  const settled = Boolean(asks || answer || offline);
  // A saved date that has run out is shown only if there is no way to learn the new one.
  const usable = saved && (settled || Date.now() < saved.nextAt);
  return { today: usable ? saved : null, settled, error, offline };
}
