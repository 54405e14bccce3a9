import type { ComponentChildren } from "preact";
import { Mask } from "../../features/board/Mask.tsx";
import { Pawn } from "../../features/board/Pawn.tsx";
import { t } from "../../text/t.ts";
import { useAlias } from "./state.ts";

/** Says whose turn it is, above what this player should do about it. */
export function Notice({ children, look = "" }: { children: ComponentChildren; look?: string }) {
  const { game, names, isSmall, variant, nameOf, colourOf } = useAlias(), { turn } = game;
  const title = variant.turnTitle
    ? variant.turnTitle(game)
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
