// Every kind of record that belongs to the player. Backing up, checking a file and merging go by it.
import { MISTAKES } from "../../coach/mistakes";
import { RESULT_SEEN } from "../../daily/rounds";
import { OUTBOX } from "../../game/archive/entry";
import { BASELINE, BASELINE_ABANDONED, BASELINE_RESULTS } from "../../game/archive/totals";
import { SAVED_GAME, ZOOM } from "../../game/stored";
import { SETTINGS } from "../../platform/settings";
import type { Kind } from "../../platform/storage/kinds";
import { SAFEKEEPING } from "../../platform/storage/safekeeping";
import { TODAY } from "../../platform/today";
import { RACE, UNFILED_RACE } from "../../races/stored";
import { PUZZLE_ROUND } from "../../training/rounds/record";
import { TRAINING } from "../../training/stored";

/** In localStorage. */
export const LOCAL_KINDS: Kind[] = [
  SETTINGS,
  TODAY,
  ZOOM,
  SAFEKEEPING,
  SAVED_GAME,
  OUTBOX,
  UNFILED_RACE,
  BASELINE,
  BASELINE_RESULTS,
  BASELINE_ABANDONED,
  RESULT_SEEN,
  MISTAKES,
  PUZZLE_ROUND,
  ...Object.values(TRAINING),
];

/** In the database's `records`, by way of `platform/storage/records.ts`. */
export const DATABASE_KINDS: Kind[] = [RACE];

export const ALL_KINDS = [...LOCAL_KINDS, ...DATABASE_KINDS];
