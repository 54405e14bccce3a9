// Notes that the page and the service worker share, so that a new version waits for a game. They
// are in a cache, which is on the disk at once, as localStorage isn't.

export interface Notes {
  /** The build that the page was last opened with. All its files come from that one. */
  served: string;
  /** The newest build that has been downloaded. */
  latest: string;
  /** An unfinished game. It has a code while it is on the screen. */
  playing: { code: string; at: number } | null;
  /** The parts that are being downloaded. */
  wanted: string[];
}

// A game that nobody has touched for so long doesn't hold an update back.
const ABANDONED_MS = 24 * 3600 * 1000;

/** Sites under several paths of one host share its caches. */
export const cacheName = (home: string, name: string) =>
  `aliasgame.1 ${new URL(home).pathname} ${name}`;

export async function readNote<Name extends keyof Notes>(
  home: string,
  name: Name,
): Promise<Notes[Name] | undefined> {
  const response = await caches.match(home + name, { cacheName: cacheName(home, "notes") });
  return response?.json();
}

export async function writeNote<Name extends keyof Notes>(
  home: string,
  name: Name,
  value: Notes[Name],
): Promise<void> {
  const cache = await caches.open(cacheName(home, "notes"));
  await cache.put(home + name, new Response(JSON.stringify(value)));
}

export async function isGameRunning(home: string): Promise<boolean> {
  const playing = await readNote(home, "playing");
  return Boolean(playing && Date.now() - playing.at < ABANDONED_MS);
}
