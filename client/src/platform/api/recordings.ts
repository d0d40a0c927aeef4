import * as v from "valibot";
import { call } from "./call";
import type { components } from "./schema";
import { board, count, status } from "./shapes";

export type Recording = components["schemas"]["Recording"];

const move = v.object({ action: v.string(), x: count, y: count, ms: count });
const recording = v.object({ board, clicks: v.array(move), status });

/** The server knows its format by its content. */
export const readRecording = (file: Blob) => call<Recording>("recordings", recording, file);
