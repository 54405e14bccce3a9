// The half of the store that speaks to IndexedDB. aliasgame/storage/indexeddb is the other.

import { type IDBPDatabase, openDB } from "idb";

// The version of the database, and of the keys and rows that Python puts in it.
const NAME = "aliasgame-pocket", VERSION = 1;
const STORE = "records", REVISION = "revision";

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export class Records {
  private constructor(
    private db: IDBPDatabase,
    private revision: number,
    private onOvertaken: () => void,
  ) {}

  /**
   * Each write counts the revision up, and fails if another tab has done so since this one opened.
   * So two tabs can never fork a game. Rejects with a VersionError if a newer release wrote it.
   */
  static async open(onOvertaken: () => void): Promise<Records> {
    const db = await connect(onOvertaken);
    return new Records(db, await db.get(STORE, REVISION) ?? 0, onOvertaken);
  }

  read(prefix: string): Promise<[string, Uint8Array][]> {
    return this.connected(async () => {
      const { store } = this.db.transaction(STORE), range = startingWith(prefix);
      const [keys, bodies] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, at): [string, Uint8Array] => [key as string, bodies[at]]);
    });
  }

  /** Resolves once it is on the disk. A key with no body is deleted. */
  write(cleared: string[], written: [string, Uint8Array?][]): Promise<void> {
    return this.connected(async () => {
      const transaction = this.db.transaction(STORE, "readwrite", { durability: "strict" });
      const { store, done } = transaction;
      const change = async () => {
        if ((await store.get(REVISION) ?? 0) !== this.revision) {
          this.onOvertaken();
          throw new Error("Another tab has the game.");
        }
        // Each one's failure also fails the transaction.
        const ignore = (request: Promise<unknown>) => request.catch(() => {});
        for (const prefix of cleared) ignore(store.delete(startingWith(prefix)));
        for (const [key, body] of written) ignore(body ? store.put(body, key) : store.delete(key));
        ignore(store.put(this.revision + 1, REVISION));
      };
      // Or what was put before the error would be saved alone.
      const undo = (error: unknown) => {
        transaction.abort();
        throw error;
      };
      await Promise.all([done, change().catch(undo)]);
      this.revision++;
    });
  }

  /** Safari closes the connection of a page that has been asleep. */
  private async connected<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!["InvalidStateError", "UnknownError"].includes((error as Error).name)) throw error;
      this.db.close();
      this.db = await connect(this.onOvertaken);
      return work();
    }
  }
}

function connect(blocking: () => void): Promise<IDBPDatabase> {
  return openDB(NAME, VERSION, { upgrade: (db) => db.createObjectStore(STORE), blocking });
}
