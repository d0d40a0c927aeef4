export const DAY_MS = 86_400_000;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** A round can be finished until the end of the next day. */
export const canBeFinished = (date: string, today: string) => date >= addDays(today, -1);
