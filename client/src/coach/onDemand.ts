import { lazy } from "../ui/lazy";

export const LossNote = lazy(async () => (await import("./LossNote")).LossNote);
export const Replay = lazy(async () => (await import("./Replay")).Replay);
