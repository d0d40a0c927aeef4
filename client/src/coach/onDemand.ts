import { lazy } from "../ui/lazy";

export const HintNote = lazy(async () => (await import("./HintNote")).HintNote);
export const OddsNote = lazy(async () => (await import("./OddsNote")).OddsNote);
export const LossNote = lazy(async () => (await import("./LossNote")).LossNote);
export const Replay = lazy(async () => (await import("./Replay")).Replay);
