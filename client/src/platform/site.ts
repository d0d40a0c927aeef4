// The built scripts are in `assets/`, right under wherever the host has put the game.
const home = import.meta.env.PROD
  ? new URL(/* @vite-ignore */ "..", import.meta.url).pathname
  : "/";

/** The path that the game is served under: "" at the root, or such as "/mines". */
export const BASE = home.slice(0, -1);
