// This person's best result in Together, for each length of board and of turn.

import { useEffect, useState } from "preact/hooks";
import { isAsGood } from "../../features/keys/history.ts";
import type { Best as Result } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { useAlias } from "../classic/state.ts";
import { countResult } from "./results.ts";

export function Best() {
  const alias = useAlias(), { game, rules } = alias;
  const setting = `${game.finish}.${rules.turn_seconds}`;
  const now = { space: game.pawns[0]!.position, turn: game.round };
  const [best, setBest] = useState<Result>();
  useEffect(() => {
    countResult(alias, setting, now).then((before) => setBest(before ?? now));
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
