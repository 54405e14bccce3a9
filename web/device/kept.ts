// Word lists kept on this device. They can be megabytes, which is too much for localStorage.

import type { Entry } from "../protocol.ts";

export interface KeptList {
  name: string;
  words: Entry[];
}

const FORMAT = 1;
const LISTS = "lists";

function inStore<T>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest<T>) {
  return new Promise<T>((resolve, reject) => {
    const opening = indexedDB.open("aliasgame", FORMAT);
    opening.onupgradeneeded = () => opening.result.createObjectStore(LISTS, { keyPath: "name" });
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(LISTS, mode);
        const request = ask(transaction.objectStore(LISTS));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

export async function keptLists(): Promise<KeptList[]> {
  const lists = await inStore<KeptList[]>("readonly", (store) => store.getAll()).catch(() => []);
  return lists.filter((list) => Array.isArray(list.words));
}

/** Resolves to whether it was kept. Another list of the same name stays, and this one gets a number. */
export async function keep({ name, words }: KeptList): Promise<boolean> {
  const others = (await keptLists()).filter((list) =>
    JSON.stringify(list.words) !== JSON.stringify(words)
  );
  let free = name;
  for (let n = 2; others.some((list) => list.name === free); n++) free = `${name} ${n}`;
  return inStore("readwrite", (store) => store.put({ name: free, words })).then(
    () => true,
    () => false,
  );
}

export async function forget(name: string): Promise<void> {
  await inStore("readwrite", (store) => store.delete(name)).catch(() => {});
}
