import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { untilAnswered } from "./backoff";

const SLOW_MS = 700;

/** All empty while the first try is under way, until that has become `slow`. */
export interface Asked<Answer> {
  answer?: Answer;
  error?: Error;
  offline?: boolean;
  slow?: boolean;
}

/**
 * Keeps the answer to a question, retrying through outages, until `leaving` aborts. It asks again
 * whenever the signals that `question` reads make it differ. A null question is not asked.
 */
export function asking<Question, Answer>(
  question: () => Question | null,
  ask: (question: Question) => Promise<Answer>,
  leaving: AbortSignal,
): ReadonlySignal<Asked<Answer>> {
  const asked = signal<Asked<Answer>>({});
  const key = computed(() => JSON.stringify(question()));
  const stop = effect(() => {
    asked.value = {};
    const current: Question | null = JSON.parse(key.value);
    if (current === null) return;
    const interest = new AbortController();
    const show = (state: Asked<Answer>) => {
      clearTimeout(timer);
      if (!interest.signal.aborted) asked.value = state;
    };
    const timer = setTimeout(() => show({ slow: true }), SLOW_MS);
    const request = () => untracked(() => ask(current));
    untilAnswered(request, interest.signal, () => show({ offline: true })).then(
      (answer) => show({ answer }),
      (error) => show({ error }),
    );
    return () => interest.abort();
  });
  leaving.addEventListener("abort", stop);
  return asked;
}
