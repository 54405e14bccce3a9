import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  value?: T;
  trouble?: string;
  set(value: T): void;
  again(): void;
}

/** Loads it anew whenever `key` changes. An answer to an earlier key is dropped. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [tries, setTries] = useState(0);
  const [found, setFound] = useState<{ key: string; value?: T; trouble?: string }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setFound({ key, value }),
      (error: Error) => isWanted && setFound({ key, trouble: error.message }),
    );
    return () => void (isWanted = false);
  }, [key, tries]);
  return {
    ...found?.key === key && found,
    set: (value) => setFound({ key, value }),
    again: () => setTries(tries + 1),
  };
}
