import type { ComponentChildren } from "preact";
import { Pawn } from "../../features/board/Pawn.tsx";
import { t } from "../../text/t.ts";
import { useHat } from "./state.ts";

export function Notice({ children, look = "" }: { children: ComponentChildren; look?: string }) {
  const { game, names, colourOf } = useHat();
  return (
    <section class={`paper notice ${look}`}>
      <p class="ribbon">
        <Pawn team={colourOf(game.turn.team)} />
        {t("turn.of", names)}
      </p>
      {children}
    </section>
  );
}

/** What the round allows. */
export function useRule(): string {
  const { kind, typed } = useHat();
  return t(typed ? `round.${kind}.typed` : `round.${kind}.how`);
}
