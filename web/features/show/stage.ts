// Fetches app/stage.tsx, on a shared screen that is large enough for it.

import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMedia } from "../../ui/hooks.ts";
import { loadLater, loadScript } from "../../ui/later.tsx";

export type StageParts = Record<"Stage" | "MusicButton", FunctionComponent>;

export function useStage(isScreen: boolean): StageParts | undefined {
  const isWide = useMedia("(min-width: 44rem) and (min-aspect-ratio: 6/5)");
  const isWanted = isScreen && isWide;
  const [parts, setParts] = useState<StageParts>();
  useEffect(() => {
    if (IS_POCKET || !isWanted) return;
    // Its texts and styles are among the later ones.
    Promise.all([loadScript<StageParts>("stage"), loadLater()]).then(([own]) => setParts(own));
  }, [isWanted]);
  return isWanted ? parts : undefined;
}
