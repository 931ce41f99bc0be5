// The service worker, which lets the site be opened again without a network.
/* global caches, fetch, self, setTimeout */

// prettier-ignore
const FILES = [/* FILES */];
// Every script's name has a hash of its content, so the list differs for each build.
const CACHE = `games ${FILES.join()}`;

self.addEventListener("install", (event) => {
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(FILES))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    const others = (await caches.keys()).filter(
      (name) => name.startsWith("games ") && name !== CACHE,
    );
    await Promise.all(others.map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(dropOthers());
});

/** A line that has stalled must not keep the page from opening. */
const LONGEST_WAIT_MS = 4000;

const kept = (request) => caches.match(request, { ignoreSearch: true, ignoreVary: true });

// The page itself comes from the network where it can, so that a newer site is seen at once.
async function page(request) {
  const isOurs = [new URL("./", self.location), new URL("index.html", self.location)].some(
    ({ pathname }) => pathname === new URL(request.url).pathname,
  );
  const offline = isOurs ? await kept("./") : undefined;
  if (!offline) return fetch(request);
  const tooLate = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  const response = await Promise.race([fetch(request).catch(() => undefined), tooLate]);
  // A proxy answers with an error of its own while the server behind it is away.
  return response && response.status < 500 ? response : offline;
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(page(request));
  else event.respondWith(kept(request).then((response) => response ?? fetch(request)));
});
