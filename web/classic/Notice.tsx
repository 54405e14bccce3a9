import type { ComponentChildren } from "preact";
import { Mask } from "../table/Mask.tsx";
import { Pawn } from "../table/Pawn.tsx";
import { t } from "../text/t.ts";
import { useTable } from "./table.ts";

/** Says whose turn it is, above what this player should do about it. */
export function Notice({ children, look = "" }: { children: ComponentChildren; look?: string }) {
  const { game, names, isSmall, nameOf, colourOf } = useTable(), { turn } = game;
  const title = game.game === "together"
    ? t("small.turn", { round: game.round, n: game.last_round! })
    : turn.partner
    ? t("small.pair", { ...names, partner: nameOf(turn.partner) })
    : isSmall
    ? names.name
    : t(turn.stealing ? "stealing.title" : "turn.of", names);
  return (
    <section class={`paper notice ${look}`}>
      <p class={turn.stealing ? "ribbon stealing" : "ribbon"}>
        {turn.stealing ? <Mask /> : <Pawn team={colourOf(turn.team)} />}
        {title}
      </p>
      {children}
    </section>
  );
}
