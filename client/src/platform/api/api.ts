// The routes that the daily page needs. The others are in files that load with their screens.
import * as v from "valibot";
import { language } from "../words/words";
import { boardPath, call } from "./call";
import { allowance, board, date, position, proof } from "./shapes";
import type * as T from "./types";

const daily = v.object({ date, board, helpers: allowance, next_at: v.string(), now: v.string() });
const help = v.object({ ...proof, position });

export const api = {
  daily: (zone: string) => call<T.Daily>(`daily?tz=${encodeURIComponent(zone)}`, daily),
  moves: (id: string, grid: string[], moves: T.Move[]) =>
    call<T.Position>(`${boardPath(id)}/moves`, position, { grid, moves }),
  helper: (id: string, helper: T.Helper, grid: string[]) =>
    call<T.Help>(`${boardPath(id)}/helpers/${helper}?lang=${language()}`, help, { grid }),
};
