import { createHash } from "node:crypto";
import { defineConfig, type Plugin } from "vite";

const SERVER = "http://127.0.0.1:8000";

/** Tells the service worker which files make up this release. The API docs are left out. */
function listRelease(): Plugin {
  return {
    name: "list-release",
    enforce: "post",
    generateBundle(_, bundle) {
      const files = Object.keys(bundle)
        .filter((name) => /^assets\/(?!docs-)/.test(name))
        .map((name) => `/${name}`);
      const page = bundle["index.html"];
      const worker = bundle["sw.js"];
      if (page?.type !== "asset" || worker?.type !== "chunk") throw new Error("Entry not built");
      const name = createHash("sha256").update(page.source).update(files.join()).digest("hex");
      worker.code = `const RELEASE=${JSON.stringify({ name: name.slice(0, 12), files })};${worker.code}`;
    },
  };
}

export default defineConfig({
  plugins: [listRelease()],
  server: { proxy: { "/v1": SERVER, "/openapi.yaml": SERVER } },
  build: {
    outDir: "../api/fairmines/static",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      input: { index: "index.html", docs: "docs.html", sw: "src/worker/sw.ts" },
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
