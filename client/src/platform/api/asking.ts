import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { untilAnswered } from "./backoff";

/** All empty while the first try is under way. */
export interface Asked<Answer> {
  answer?: Answer;
  error?: Error;
  offline?: boolean;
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
      if (!interest.signal.aborted) asked.value = state;
    };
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
