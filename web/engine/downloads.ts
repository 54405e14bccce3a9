// Fetches packs into the browser's cache. A pack appears there whole or not at all, and the pieces
// of one that was cut off are kept for the next try.

import type { Pack, Packs } from "./packs.ts";
import { cacheName } from "./versions.ts";

const AT_ONCE = 3, PIECE_MS = 60_000;

export class Downloads {
  private running = new Map<string, Promise<void>>();

  private constructor(
    readonly packs: Packs,
    private home: string,
    private cache: Cache,
    private held: Set<string>,
    private onProgress: () => void,
  ) {}

  /** `home` is the site's address. */
  static async open(home: string, packs: Packs, onProgress = () => {}): Promise<Downloads> {
    const cache = await caches.open(cacheName(home, "packs"));
    const held = new Set((await cache.keys()).map(({ url }) => url));
    return new Downloads(packs, home, cache, held, onProgress);
  }

  /** The bytes still to come, by pack. It is at least 1 until the pack has been put together. */
  get missing(): Record<string, number> {
    return Object.fromEntries(
      Object.entries(this.packs).map(([name, { pieces }]) => {
        const lacking = pieces.filter(([hash]) => !this.held.has(this.pieceAt(hash)));
        const bytes = lacking.reduce((sum, [, size]) => sum + size, 0);
        return [name, this.held.has(this.packAt(name)) ? 0 : bytes || 1];
      }),
    );
  }

  /** Those that this device has, in this version or another. */
  get namesHeld(): string[] {
    const isHeld = (name: string) =>
      [...this.held].some((url) => url.startsWith(`${this.home}packs/${name}/`));
    return Object.keys(this.packs).filter(isHeld);
  }

  async fetch(names: string[]): Promise<void> {
    for (const name of names) {
      if (this.held.has(this.packAt(name))) continue;
      if (!this.running.has(name)) {
        this.running.set(name, this.download(name).finally(() => this.running.delete(name)));
      }
      await this.running.get(name);
    }
  }

  async read(name: string): Promise<Blob> {
    await this.fetch([name]);
    return this.take(this.packAt(name));
  }

  readSnapshot(): Promise<Response | undefined> {
    return this.cache.match(this.snapshotAt());
  }

  keepSnapshot(memory: Uint8Array<ArrayBuffer>): Promise<void> {
    return this.cache.put(this.snapshotAt(), new Response(memory));
  }

  deleteSnapshot(): Promise<unknown> {
    return this.cache.delete(this.snapshotAt());
  }

  async deleteOtherVersions(): Promise<void> {
    const own = new Set(
      Object.entries(this.packs).flatMap(([name, { pieces }]) =>
        this.held.has(this.packAt(name))
          ? [this.packAt(name)]
          : pieces.map(([hash]) => this.pieceAt(hash))
      ),
    );
    own.add(this.snapshotAt());
    await this.forget([...this.held].filter((url) => !own.has(url)));
  }

  private async download(name: string): Promise<void> {
    const { pieces } = this.packs[name] as Pack, urls = pieces.map(([hash]) => this.pieceAt(hash));
    const queue = pieces.map(([hash]) => hash).filter((hash) => !this.held.has(this.pieceAt(hash)));
    const work = async () => {
      for (let hash; (hash = queue.shift());) await this.downloadPiece(hash);
    };
    const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    for (const end of ends) if (end.status === "rejected") throw end.reason;
    const zipped = new Blob(await Promise.all(urls.map((url) => this.take(url))));
    const whole = new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip")));
    await this.keep(this.packAt(name), await whole.arrayBuffer());
    await this.forget(urls);
  }

  private async downloadPiece(hash: string): Promise<void> {
    const digest = String.fromCharCode(...hash.match(/../g)!.map((byte) => parseInt(byte, 16)));
    const response = await fetch(this.pieceAt(hash), {
      // Which also turns down an error page, or a hotel's login page.
      integrity: `sha256-${btoa(digest)}`,
      cache: "no-store",
      signal: AbortSignal.timeout(PIECE_MS),
    });
    await this.keep(this.pieceAt(hash), await response.arrayBuffer());
  }

  private async keep(url: string, bytes: ArrayBuffer): Promise<void> {
    await this.cache.put(url, new Response(bytes)).catch((cause) => {
      throw new DOMException(String(cause), "QuotaExceededError");
    });
    this.held.add(url);
    this.onProgress();
  }

  private async take(url: string): Promise<Blob> {
    const response = await this.cache.match(url);
    if (response) return response.blob();
    this.held.delete(url);
    this.onProgress();
    throw new Error("The browser has cleared a download.");
  }

  private async forget(urls: string[]): Promise<void> {
    for (const url of urls) this.held.delete(url);
    await Promise.all(urls.map((url) => this.cache.delete(url)));
  }

  private packAt = (name: string) => `${this.home}packs/${name}/${this.packs[name]!.id}`;
  private snapshotAt = () => `${this.home}snapshot/${this.packs.python!.id}/${this.packs.game!.id}`;
  private pieceAt = (hash: string) => `${this.home}packs/${hash}.bin`;
}
