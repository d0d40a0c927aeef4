import * as v from "valibot";
import { call } from "./call";
import type { components } from "./schema";
import { board, count, status } from "./shapes";

export type Recording = components["schemas"]["Recording"];

export const RECORDING_FORMATS = ["avf", "evf", "mvf", "rmv"] as const;
export type RecordingFormat = (typeof RECORDING_FORMATS)[number];

const move = v.object({ action: v.string(), x: count, y: count, ms: count });
const recording = v.object({ board, clicks: v.array(move), status });

export const readRecording = (file: Blob, format: RecordingFormat) =>
  call<Recording>(`recordings?format=${format}`, recording, file);
