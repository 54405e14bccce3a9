// The page as an installed app: its service worker, its versions, and the game to open on.

import { addressOf, go } from "../../device/route.ts";
import { isGameRunning, readNote, writeNote } from "../../engine/versions.ts";
import { language } from "../../text/t.ts";
import { call, openEngine, tellWatchers } from "../../transport/engine.ts";
import { home, want, wantedEarlier } from "./downloads.ts";

const RETRY_MS = 5000;

interface App {
  /** The page itself will open with no signal. */
  isKept?: boolean;
  /** This browser can't keep it. */
  isUnkept?: boolean;
  hasUpdate?: boolean;
  /** The browser's own way to install it, where there is one. */
  offer?: Event & { prompt(): Promise<unknown> };
}

export const app: App = {};

const build = () => document.querySelector<HTMLMetaElement>("meta[name=build]")!.content;

export function change(changes: App): void {
  Object.assign(app, changes);
  tellWatchers();
}

/** Resolves once the page has its `texts`, and the address that it should open on. */
export async function startApp(texts: Promise<unknown>): Promise<void> {
  openEngine();
  startEngine(texts).catch(() => {});
  texts.then(keepPage).catch(() => change({ isUnkept: true }));
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    change({ offer: offer as App["offer"] });
  });
  addEventListener("appinstalled", () => change({ offer: undefined }));
  await Promise.all([texts, returnToGame().catch(() => {})]);
}

async function startEngine(texts: Promise<unknown>): Promise<void> {
  const earlier = await wantedEarlier();
  const tellHidden = () => call("setHidden", document.hidden).catch(() => {});
  document.addEventListener("visibilitychange", tellHidden);
  // On a first visit the home page has the line to itself.
  if (!navigator.serviceWorker?.controller) await texts;
  await want("game");
  await call("start", build());
  await texts;
  tellHidden();
  for (const part of [language(), ...earlier]) want(part);
  addEventListener("languagechange", () => want(language()));
}

async function keepPage(): Promise<void> {
  const { serviceWorker } = navigator;
  serviceWorker.ready.then(() => change({ isKept: true }));
  serviceWorker.addEventListener("controllerchange", lookForUpdate);
  const registration = await serviceWorker.getRegistration(home());
  const register = () => serviceWorker.register("sw.js").then((each) => each.update());
  // An install that is cut off is thrown away, and an app may stay open for weeks.
  const retry = () => void (document.hidden || register().catch(() => {}));
  addEventListener("online", retry);
  document.addEventListener("visibilitychange", retry);
  setInterval(() => app.isKept || retry(), RETRY_MS);
  if (registration?.scope !== home()) await serviceWorker.register("sw.js").catch(unlessOffline);
}

function unlessOffline(error: Error): void {
  if (error.name !== "TypeError") throw error;
}

export async function lookForUpdate(): Promise<void> {
  const latest = await readNote(home(), "latest");
  const served = await readNote(home(), "served");
  change({ hasUpdate: latest !== served && !await isGameRunning(home()) });
}

async function returnToGame(): Promise<void> {
  if (location.search) return;
  const code = (await readNote(home(), "playing"))?.code;
  if (code) go(addressOf(code));
}

/** With no code, the game is unfinished but has left the screen. */
export function notePlaying(game: { code: string } | null): void {
  writeNote(home(), "playing", game && { ...game, at: Date.now() }).catch(() => {});
}
