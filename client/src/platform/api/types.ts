import type { components } from "./schema";

type Schemas = components["schemas"];

export type Analysis = Schemas["Analysis"];
export type AnalysisRequest = Schemas["AnalysisRequest"];
export type Board = Schemas["Board"];
export type Cell = Schemas["Cell"];
export type Daily = Schemas["Daily"];
export type Help = Schemas["Help"];
export type Hint = Schemas["Hint"];
export type JudgedMove = Schemas["JudgedMove"];
export type Move = Schemas["Move"];
export type Position = Schemas["Position"];
export type Problem = Schemas["Problem"];
export type Review = Schemas["Review"];
export type Step = Schemas["Step"];
export type Helper = "reveal-safe" | "flag-mine";
