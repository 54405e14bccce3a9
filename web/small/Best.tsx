// Together's best result on this device, for each length of board and of turn.

import { useEffect, useState } from "preact/hooks";
import { useTable } from "../classic/table.ts";
import { recall, remember } from "../device/memory.ts";
import { t } from "../text/t.ts";

export function Best() {
  const { game, rules } = useTable();
  const key = `best.${game.finish}.${rules.turn_seconds}` as const;
  // Spaces, and then the fewer turns: a win is as far as anyone can go.
  const now = [game.pawns[0]!.position, game.round] as const;
  const [before] = useState(() => /^(\d+) (\d+)$/.exec(recall(key) ?? "")?.slice(1).map(Number));
  const isBest = !before || (now[0] - before[0]! || before[1]! - now[1]) >= 0;
  useEffect(() => {
    if (isBest) remember(key, now.join(" "));
  }, []);
  const result = ([at, n]: readonly number[]) => t("best.result", { at: at!, n: n! });
  return (
    <>
      <p>{result(now)}</p>
      <p class="hint">{isBest ? t("best.new") : t("best.old", { result: result(before!) })}</p>
    </>
  );
}
