const RETRY_MS = 1500;

/** Tries until it works, however long the network takes to come back. */
export async function persistently<T>(attempt: (tries: number) => T | Promise<T>): Promise<T> {
  for (let tries = 0;; tries++) {
    try {
      return await attempt(tries);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
