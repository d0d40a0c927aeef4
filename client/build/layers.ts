import type { Plugin } from "vite";

/** The CSS layers, from the weakest to the strongest. docs/styles.md says what belongs in each. */
export const LAYERS = [
  "base",
  "controls",
  "parts",
  "layout",
  "arrangements",
  "features",
  "screens",
  "themes",
];

/** A browser ranks layers as it first meets them, so every sheet begins by naming them all. */
export function orderLayers(): Plugin {
  return {
    name: "order-layers",
    enforce: "pre",
    transform: {
      filter: { id: { include: /\.css$/, exclude: /node_modules/ } },
      handler: (sheet) => `@layer ${LAYERS.join(", ")}; ${sheet}`,
    },
  };
}
