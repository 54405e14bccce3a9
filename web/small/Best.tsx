// This person's best result in Together, for each length of board and of turn.

import { useEffect, useState } from "preact/hooks";
import { useTable } from "../classic/table.ts";
import { isAsGood, wholeHistory } from "../host/history.ts";
import type { Best as Result } from "../protocol.ts";
import { t } from "../text/t.ts";
import { holdResult, settleResult } from "./result.ts";

export function Best() {
  const table = useTable(), { game, rules } = table;
  const setting = `${game.finish}.${rules.turn_seconds}`;
  const now = { space: game.pawns[0]!.position, turn: game.round };
  const [best, setBest] = useState<Result>();
  useEffect(() => {
    settleResult(table);
    holdResult(table, setting, now);
    wholeHistory().then((history) => setBest(history.best[setting] ?? now));
  }, []);
  const result = ({ space, turn }: Result) => t("best.result", { at: space, n: turn });
  const verdict = best &&
    (isAsGood(now, best) ? t("best.new") : t("best.old", { result: result(best) }));
  return (
    <>
      <p>{result(now)}</p>
      <p class="hint">{verdict ?? t("loading")}</p>
    </>
  );
}
