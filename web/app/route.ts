// The address is the home page, CODE for a seat, or CODE?tv for the shared screen.
// Every URL is relative, so the page works wherever it is served from.

import { useEffect, useState } from "preact/hooks";

export interface Route {
  code: string;
  isScreen: boolean;
}

export function tidyCode(typed: string): string {
  return typed.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

/** In two halves, to be read aloud. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

export function addressOf(code: string, isScreen = false): string {
  return `./${code}${isScreen ? "?tv" : ""}`;
}

export function go(address: string): void {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

function current(): Route {
  const last = location.pathname.split("/").pop() ?? "";
  return {
    code: tidyCode(last.replace(/%[\da-f]{2}/gi, "")),
    isScreen: new URLSearchParams(location.search).has("tv"),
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
