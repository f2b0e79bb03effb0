// The service worker. It stores one release whole or not at all, serves only from that, and takes
// over from an older one when the learner asks or has closed every tab.

import { fromUint8Array as toBase64 } from "js-base64";
import { Downloads, Stall } from "../downloads.js";
import { CACHE_PREFIX, deleteOwnCaches, worker } from "./caches.js";

const CACHE = CACHE_PREFIX + RELEASE.name;
const PAGE = "index.html";
const NAMES = [PAGE, ...Object.keys(RELEASE.files)];

const downloads = new Downloads();
// Giving up frees the worker for the next try.
downloads.onStall = async () => {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  for (const tab of tabs)
    if (tab.url.startsWith(worker.registration.scope)) tab.postMessage("stalled");
  downloads.giveUp();
};

/**
 * Some hosts add to HTML as they serve it, or take out its optional tags. So the page is known by
 * its text and not its hash, and is whole if it gets to the end of its last script.
 * @param {Uint8Array} bytes
 */
function isOurPage(bytes) {
  const text = new TextDecoder().decode(bytes);
  return text.includes(RELEASE.name) && /src=[^>]*\bmain-\w+\.js[^>]*>\s*<\/script/i.test(text);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function isIntact(name, bytes) {
  if (name === PAGE) return isOurPage(bytes);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${toBase64(hash)}` === RELEASE.files[name];
}

/**
 * @param {string} name
 * @param {RequestCache} cache
 */
async function downloadIntact(name, cache) {
  const { response, bytes } = await downloads.get(name, cache);
  if (!response.ok || !(await isIntact(name, bytes)))
    throw new Error(`${name} is not that of this release.`);
  // A response that was redirected, as from index.html to its folder, cannot answer a navigation.
  return new Response(bytes, { headers: response.headers });
}

/** @param {string} name */
function download(name) {
  if (name === PAGE) return downloadIntact(name, "reload");
  // The browser's own cache saves a second download, unless it holds a half-uploaded file.
  return downloadIntact(name, "default").catch((error) =>
    error instanceof Stall ? Promise.reject(error) : downloadIntact(name, "reload"),
  );
}

async function storeWhatIsMissing() {
  const cache = await caches.open(CACHE);
  /** @param {string} name */
  const store = async (name) => {
    if (!(await cache.match(name, { ignoreVary: true })))
      await cache.put(name, await download(name));
  };
  const results = await Promise.allSettled(NAMES.map(store));
  return results.every(({ status }) => status === "fulfilled");
}

async function install() {
  if (await storeWhatIsMissing()) return;
  await caches.delete(CACHE);
  throw new Error("The release is incomplete, so it was not stored.");
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function answer(name, request) {
  const stored = await caches.match(name, { cacheName: CACHE, ignoreVary: true }).catch(() => {});
  return stored ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(deleteOwnCaches(CACHE).then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (NAMES.includes(name)) event.respondWith(answer(name, request));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data !== "what is stored") return;
  // The browser, or another site on the origin, may have emptied the cache since.
  const checked = storeWhatIsMissing().catch(() => false);
  event.waitUntil(
    checked.then((complete) => event.ports[0].postMessage({ release: RELEASE.name, complete })),
  );
});
