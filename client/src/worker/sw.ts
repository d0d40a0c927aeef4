// Opens the game with no network. Pages come from the network first, so an ordinary reload brings
// a new release. This worker never skips the wait or reloads a page: open tabs keep the files of
// their own release until they are closed.

declare const self: ServiceWorkerGlobalScope;
/** Put in by the build. */
declare const RELEASE: { name: string; files: string[]; sections: string[] };

const PATIENCE_MS = 3000;
const HOME = new URL(self.registration.scope).pathname;
const LANGUAGE = self.location.search.slice(1);
// Other apps may share the origin. Ours at the root have always been named by their hash alone.
const CACHE_PREFIX = HOME === "/" ? "" : `fairmines${HOME}`;

async function ownCaches(): Promise<string[]> {
  const isHash = (text: string) => /^[0-9a-f]{12}$/.test(text);
  return (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && isHash(name.slice(CACHE_PREFIX.length)),
  );
}

async function keepRelease(): Promise<void> {
  const isWanted = (file: string) =>
    !file.startsWith("assets/words.") || file.startsWith(`assets/words.${LANGUAGE}.`);
  const cache = await caches.open(CACHE_PREFIX + RELEASE.name);
  await cache.addAll(["", "icon.svg", ...RELEASE.files.filter(isWanted)].map((it) => HOME + it));
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await ownCaches()) {
    if (name !== CACHE_PREFIX + RELEASE.name) await caches.delete(name);
  }
  await self.clients.claim();
}

/** The newest release that is whole, which may belong to a worker that is still waiting. */
async function savedPage(): Promise<Response> {
  for (const cacheName of (await ownCaches()).reverse()) {
    const page = await caches.match(HOME, { cacheName, ignoreVary: true });
    if (page) return page;
  }
  return Response.error();
}

async function page(request: Request): Promise<Response> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  return fresh && fresh.status < 500 ? fresh : savedPage();
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (!pathname.startsWith(HOME)) return;
  // Some chat apps turn a link's # into %23.
  const [section = ""] = pathname.slice(HOME.length).split(/\/|%23/);
  if (event.request.mode === "navigate" && RELEASE.sections.includes(section)) {
    event.respondWith(page(event.request));
  } else if (section === "assets" || section === "icon.svg") {
    event.respondWith(file(event.request));
  }
});

export type {};
