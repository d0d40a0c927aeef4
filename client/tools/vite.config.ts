import { defineConfig } from "vite";

// A tool is built into a temporary folder, from which no package can be found.
export default defineConfig({ ssr: { noExternal: true } });
