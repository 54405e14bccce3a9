import { useEffect, useRef, useState } from "preact/hooks";

/** Whether `value` has stayed the same for `ms`. */
export function useHasLasted(value: unknown, ms: number): boolean {
  const [, refresh] = useState({});
  const spell = useRef({ value, hasLasted: false });
  if (spell.current.value !== value) spell.current = { value, hasLasted: false };
  const current = spell.current;
  useEffect(() => {
    const timer = setTimeout(() => {
      current.hasLasted = true;
      refresh({});
    }, ms);
    return () => clearTimeout(timer);
  }, [current]);
  return current.hasLasted;
}

export function useMedia(query: string): boolean {
  const [, refresh] = useState({});
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => refresh({});
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matchMedia(query).matches;
}

/** Draws again every `ms`, while `isRunning`. */
export function useTicking(isRunning: boolean, ms: number): void {
  const [, refresh] = useState({});
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => refresh({}), ms);
    return () => clearInterval(timer);
  }, [isRunning, ms]);
}
