// Opens the game with no network. Pages come from the network first, so an ordinary reload brings
// a new release. This worker never skips the wait or reloads a page: open tabs keep the files of
// their own release until they are closed.

declare const self: ServiceWorkerGlobalScope;
/** Put in by the build. */
declare const RELEASE: { name: string; files: string[] };

const SCREEN = /^\/($|classic|learn|b\/)/;
const PATIENCE_MS = 3000;

async function keepRelease(): Promise<void> {
  const cache = await caches.open(RELEASE.name);
  await cache.addAll(["/", "/icon.svg", ...RELEASE.files]);
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name !== RELEASE.name) await caches.delete(name);
  }
  await self.clients.claim();
}

/** The newest release that is whole, which may belong to a worker that is still waiting. */
async function savedPage(): Promise<Response> {
  for (const cacheName of (await caches.keys()).reverse()) {
    const page = await caches.match("/", { cacheName, ignoreVary: true });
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
  if (event.request.mode === "navigate" && SCREEN.test(pathname)) {
    event.respondWith(page(event.request));
  } else if (pathname.startsWith("/assets/") || pathname === "/icon.svg") {
    event.respondWith(file(event.request));
  }
});

export type {};
