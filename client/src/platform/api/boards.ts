import { boardPath, call } from "./call";
import { board } from "./shapes";
import type { Board } from "./types";

export const fetchBoard = (id: string) => call<Board>(boardPath(id), board);

export const importBoard = (file: Blob) => call<Board>("boards/import", board, file);
