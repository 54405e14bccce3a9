import { useEffect, useState } from "preact/hooks";
import type { HostView } from "../../protocol.ts";
import { hostView } from "./api.ts";
import { migrateOldStorage } from "./migration.ts";

/** What this browser's key holds, and the way to ask again. */
export function useHost(isWaiting = false): [HostView | undefined, () => Promise<unknown>] {
  const [view, setView] = useState<HostView>();
  const refresh = () => hostView().then(setView, () => {});
  useEffect(() => {
    if (!isWaiting) migrateOldStorage().then(refresh);
  }, [isWaiting]);
  return [view, refresh];
}
