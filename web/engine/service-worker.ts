// Serves the page with no signal. A new version is installed only once it has all that the old one
// had, and takes over at the first opening in which no game is running.
//
// A browser activates a waiting worker whenever the app is killed, even in mid-turn. So waiting
// is no protection: each build's page has a cache of its own, and a note says which one is in use.

import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { Downloads } from "./downloads.ts";
import type { Packs } from "./packs.ts";
import { cacheName, isGameRunning, readNote, writeNote } from "./versions.ts";

/** tools/site puts it at the top of the file. */
declare const SITE: { build: string; files: PrecacheEntry[]; packs: Packs };

type Lasting = Event & { waitUntil(work: Promise<unknown>): void };

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
};
const home = worker.registration.scope;
const pageCache = (build: string) => cacheName(home, `page ${build}`);

const page = new PrecacheController({ cacheName: pageCache(SITE.build) });
page.addToCacheList(SITE.files);

async function install(event: Lasting): Promise<void> {
  await page.install(event);
  const downloads = await Downloads.open(home, SITE.packs);
  if (worker.registration.active) await downloads.fetch(downloads.namesHeld);
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  await writeNote(home, "latest", SITE.build);
  if (!await readNote(home, "served")) await writeNote(home, "served", SITE.build);
  await worker.clients.claim();
}

async function deleteOtherVersions(): Promise<void> {
  // A newer one may be on its way.
  if (worker.registration.installing) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(pageCache("")) && name !== pageCache(SITE.build)) await caches.delete(name);
  }
  await (await Downloads.open(home, SITE.packs)).deleteOtherVersions();
}

async function buildFor(request: Request, event: Lasting): Promise<string> {
  const served = await readNote(home, "served") ?? SITE.build;
  if (served === SITE.build || request.mode !== "navigate" || await isGameRunning(home)) {
    return served;
  }
  // On a full phone the old version goes on.
  return writeNote(home, "served", SITE.build).then(() => {
    event.waitUntil(deleteOtherVersions());
    return SITE.build;
  }, () => served);
}

worker.addEventListener("install", (event) => event.waitUntil(install(event)));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

const fileOf = ({ origin, pathname }: URL) => origin + pathname.replace(/\/$/, "/index.html");

registerRoute(
  ({ url }) => fileOf(url) === `${home}index.html` || url.href.startsWith(`${home}static/`),
  async ({ url, request, event }) => {
    const options = { cacheName: pageCache(await buildFor(request, event)), ignoreSearch: true };
    return await caches.match(fileOf(url), options) ?? fetch(request);
  },
);
