import { BASE } from "../platform/site";

/** Has the service worker keep the game, with the words of this one language. */
export async function keepForOffline(language: string): Promise<void> {
  // There are no service workers over plain HTTP, or where storage is blocked. The game plays on.
  try {
    if (import.meta.env.PROD) await navigator.serviceWorker.register(`${BASE}/sw.js?${language}`);
  } catch {}
}
