// Every key that the game stores, with its schema and migrations. Backup and restore go by it.

import { array, number } from "valibot";
import { MISTAKES } from "../../coach/mistakes";
import { date } from "../../platform/api/shapes";
import { KINDS } from "../../platform/storage/kinds";
import { SAFEKEEPING } from "../../platform/storage/safekeeping";
import { TRAINING } from "../../training/stored";

/** What the daily page needs is in kinds.ts. The rest is named here, and loads on demand. */
export const REGISTRY = {
  ...KINDS,
  safekeeping: SAFEKEEPING,
  ...TRAINING,
  mistakes: MISTAKES,
  abandonedDates: { keys: /^daily-abandoned$/, schema: array(date) },
  /** A cell's size on the screen, in pixels, or 0 for the whole board. */
  zoom: { keys: /^zoom:(beginner|intermediate|expert|custom)$/, schema: number() },
};

/** The same for IndexedDB. */
export { HISTORY_KINDS } from "../../game/archive/historyKinds";
