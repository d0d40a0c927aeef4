// Every kind of record that the game stores. Backing up, checking a file and merging go by it.
import { MISTAKES } from "../../coach/mistakes";
import { RESULT_SEEN } from "../../daily/rounds";
import { SUMMARY_PAGE, WAITING_SUMMARIES } from "../../game/archive/summary";
import { FILED_GAME, OLD_REPLAY } from "../../game/archive/table";
import { BASELINE, OLD_ABANDONED_DATES, OLD_DAILY_RESULTS } from "../../game/archive/totals";
import { SAVED_GAME, WAITING_GAME, ZOOM } from "../../game/stored";
import { SETTINGS } from "../../platform/settings";
import type { Kind } from "../../platform/storage/kinds";
import { SAFEKEEPING } from "../../platform/storage/safekeeping";
import { TODAY } from "../../platform/today";
import { TRAINING } from "../../training/stored";

/** Each is merged by itself, with its kind's `merge`. */
export const PLAIN_KINDS: Kind[] = [
  SETTINGS,
  TODAY,
  ZOOM,
  SAFEKEEPING,
  OLD_DAILY_RESULTS,
  OLD_ABANDONED_DATES,
  RESULT_SEEN,
  MISTAKES,
  ...Object.values(TRAINING),
];

/** In localStorage. */
export const LOCAL_KINDS: Kind[] = [
  ...PLAIN_KINDS,
  SAVED_GAME,
  WAITING_GAME,
  WAITING_SUMMARIES,
  BASELINE,
];

/** In IndexedDB. */
export const HISTORY_KINDS: Kind[] = [SUMMARY_PAGE, FILED_GAME, OLD_REPLAY];
