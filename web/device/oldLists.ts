// The word lists that release 0.1 kept in the browser. host/moveOver.ts takes them to the server.

import type { KeptList } from "../protocol.ts";

const DATABASE = "aliasgame", LISTS = "lists";

/** Resolves to nothing if this browser has no such database. */
function inStore<T>(ask: (store: IDBObjectStore) => IDBRequest<T>) {
  return new Promise<T | undefined>((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => {
      resolve(undefined);
      opening.transaction!.abort();
    };
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(LISTS, "readwrite");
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

export async function oldLists(): Promise<KeptList[]> {
  const lists = await inStore<KeptList[]>((store) => store.getAll()) ?? [];
  return lists.filter((list) => Array.isArray(list.words) && list.words.length);
}

export const forgetOldList = (name: string) => inStore((store) => store.delete(name));
