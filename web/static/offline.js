// The site's service worker. It keeps what the reader has used, Python above all, for when there is no network.
// offline.py puts BUILD in front: { id, pages, assets }, with the addresses from the site's root.
/* global BUILD, clients, skipWaiting */

const ROOT = new URL("./", location).href;
// A browser has one set of caches for all the sites of a host name.
const OURS = `pcalesson ${ROOT} `;
const ASSETS = `${OURS}assets`;
const PAGES = `${OURS}pages ${BUILD.id}`;
const inFull = (addresses) => new Set(addresses.map((address) => new URL(address, ROOT).href));
const assets = inFull(BUILD.assets);
const pages = inFull(BUILD.pages);

/** The file that an address names. */
function fileOf(address) {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/$/, "/index.html");
}

const stored = (file) => caches.match(file, { cacheName: pages.has(file) ? PAGES : ASSETS }).catch(() => undefined);

/** Some hosts answer for a missing file with a page, which must not be kept in its place. */
async function store(file, response) {
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html") ?? false;
  if (response.status !== 200 || isPage !== pages.has(file)) return;
  try {
    const cache = await caches.open(isPage ? PAGES : ASSETS);
    await cache.put(file, response);
  } catch {
    // With no room, or a download that broke off, the file comes from the network next time too.
  }
}

async function fetchAndStore(event, file, options) {
  const response = await fetch(event.request, options);
  event.waitUntil(store(file, response.clone()));
  return response;
}

/** A page comes from the network whenever there is one, so a rebuilt site shows at once. */
async function freshPage(event, file) {
  try {
    return await fetchAndStore(event, file, { cache: "no-cache" });
  } catch {
    return (await stored(file)) ?? Response.error();
  }
}

/** An asset's address changes with its content, so a stored one is never out of date. */
const storedAsset = async (event, file) => (await stored(file)) ?? fetchAndStore(event, file);

/** Store a file that a page fetched before this worker was there. The browser's own cache should have it. */
async function catchUp(file) {
  const isOurs = pages.has(file) || assets.has(file);
  if (!isOurs || (await stored(file))) return;
  await store(file, await fetch(file, { cache: pages.has(file) ? "no-cache" : "force-cache" }));
}

/** Drop what only earlier builds used. */
async function tidy() {
  const isOutdated = (name) => name.startsWith(OURS) && name !== ASSETS && name !== PAGES;
  for (const name of (await caches.keys()).filter(isOutdated)) await caches.delete(name);
  const cache = await caches.open(ASSETS);
  for (const request of await cache.keys()) {
    if (!assets.has(request.url)) await cache.delete(request);
  }
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(tidy().finally(() => clients.claim())));
addEventListener("message", (event) => event.waitUntil(Promise.allSettled(event.data.map(fileOf).map(catchUp))));
// Any other address is left alone. It may belong to another site in a folder of this one.
addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const file = fileOf(event.request.url);
  if (pages.has(file)) event.respondWith(freshPage(event, file));
  else if (assets.has(file)) event.respondWith(storedAsset(event, file));
});
