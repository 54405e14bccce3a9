// The address is the home page, one of the ROOMLESS such as ?timer, CODE for a seat, or CODE?tv
// for the shared screen.
// A static host has no page at CODE, so with no server a room is at ?room=CODE.
// Every URL is relative, so the page works wherever it is served from.

import { useEffect, useState } from "preact/hooks";

const ROOMLESS = ["timer", "dice", "daily", "practice", "homework"] as const;

export interface Route {
  code: string;
  isScreen: boolean;
  just?: typeof ROOMLESS[number];
}

export function tidyCode(typed: string): string {
  return typed.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

/** It may be a room's whole link. */
export function codeIn(typed: string): string {
  const [path] = typed.trim().split(/[?#]/);
  return tidyCode(
    path!.replace(/\/+$/, "").replace(/^.*[.:].*\//, "").replace(/%[\da-f]{2}/gi, ""),
  );
}

/** In two halves, to be read aloud. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

export function addressOf(code: string, isScreen = false): string {
  return IS_POCKET ? `./?room=${code}` : `./${code}${isScreen ? "?tv" : ""}`;
}

export function go(address: string): void {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

function current(): Route {
  const query = new URLSearchParams(location.search);
  const last = (IS_POCKET ? query.get("room") : location.pathname.split("/").pop()) ?? "";
  return {
    code: tidyCode(last.replace(/%[\da-f]{2}/gi, "")),
    isScreen: !IS_POCKET && query.has("tv"),
    just: ROOMLESS.find((each) => query.has(each)),
  };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = () => setRoute(current());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return route;
}
