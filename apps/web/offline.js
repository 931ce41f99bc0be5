// The service worker, which lets the site be opened again without a network.
/* global caches, fetch, self */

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

// The page itself comes from the network where it can, so that a newer site is seen at once.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const kept = () => caches.match(request, { ignoreSearch: true, ignoreVary: true });
  if (request.mode === "navigate") event.respondWith(fetch(request).catch(kept));
  else event.respondWith(kept().then((response) => response ?? fetch(request)));
});
