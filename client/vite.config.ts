/// <reference types="vitest/config" />
import { defineConfig } from "vite";
import { catalogues } from "./build/catalogues.ts";
import { orderLayers } from "./build/layers.ts";
import { listRelease } from "./build/release.ts";

const SERVER = "http://127.0.0.1:8000";

/** The service worker tells a language's files by their names. */
function chunkName({ facadeModuleId }: { facadeModuleId?: string | null }): string {
  const language = facadeModuleId?.match(/words\/([\w-]+)\/common\.ftl/)?.[1];
  return language ? `assets/words.${language}.[hash].js` : "assets/[name]-[hash].js";
}

export default defineConfig({
  // The server puts the host's base path into the pages.
  base: "./",
  plugins: [catalogues(), orderLayers(), listRelease()],
  server: { proxy: { "/v1": SERVER, "/openapi.yaml": SERVER } },
  // The time limit is only for a test that hangs: a busy machine must not reach it.
  test: { setupFiles: ["checks/setup.ts"], testTimeout: 120_000 },
  build: {
    outDir: "../api/fairmines/static",
    emptyOutDir: true,
    // Older than the oldest supported browsers, so that those can start and say why they may fail.
    target: "es2022",
    cssTarget: ["chrome111", "firefox121", "safari16.4"],
    // It would put a list of what every other screen imports into the daily page.
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      input: { index: "index.html", docs: "docs.html", sw: "src/worker/sw.ts" },
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
        chunkFileNames: chunkName,
      },
    },
  },
});
