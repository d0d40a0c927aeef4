// A saved game's addresses in releases 1.1 and 1.2, which a bookmark or an open tab may still have.
import { pathOf } from "../game/games";
import { navigate, route } from "../platform/router";

function todaysAddress(path: string, hash: string): string | null {
  const id = /^\/(?:history|recording)\/(.+)/.exec(path)?.[1];
  if (id) return pathOf(id) + hash;
  // A challenge was at `/b/x<hash>`, with its text after the `#` unless its review was open.
  if (!/^\/b\/x[0-9a-z]{1,7}$/.test(path)) return null;
  return hash && !hash.startsWith("#review") ? `/b${hash}` : "/history";
}

export function forwardOldAddresses(): void {
  route.subscribe(({ path, hash }) => {
    const address = todaysAddress(path, hash);
    if (address) navigate(address, true);
  });
}
