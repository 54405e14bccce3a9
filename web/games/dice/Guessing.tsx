import { Pawn } from "../../features/board/Pawn.tsx";
import { AWAY_MS } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { useHasLasted } from "../../ui/hooks.ts";
import { useDice } from "./state.ts";

/** `wasLate`: this device called too, a moment after the explainer. */
export function Guessing({ wasLate }: { wasLate: boolean }) {
  const { pieces, mine } = useDice();
  const { name, colour } = pieces.find((piece) => piece.isActive)!;
  const hasGone = useHasExplainerGone();
  if (hasGone) return <ExplainerGone name={name} />;
  return (
    <section class="paper notice calling" data-team={colour}>
      <p class="ribbon">
        <Pawn team={colour} />
        {t(wasLate ? "dice.first" : "dice.called", { name })}
      </p>
      <h1>{t(mine.length === 1 ? "guess.now" : "open.guess")}</h1>
      <p>{t("dice.guess.how")}</p>
    </section>
  );
}

export function useHasExplainerGone(): boolean {
  const { room, game } = useDice();
  const isAway = room.players.some((player) => player.id === game.explainer && player.away);
  const hasLasted = useHasLasted(isAway, AWAY_MS);
  return isAway && hasLasted;
}

export function ExplainerGone({ name }: { name: string }) {
  return (
    <section class="paper trouble" role="status">
      <strong>{t("trouble.explainer", { name })}</strong>
      <GiveUpForThem />
    </section>
  );
}

/** For the host, when the explainer has gone. */
export function GiveUpForThem() {
  const { game, you, nameOf, act, show } = useDice();
  if (!you.host || game.explainer === null) return null;
  return (
    <div class="menu" onClick={() => show(null)}>
      <Button look="row" icon="skip" onClick={() => act("skip", { by: null })}>
        {t("dice.giveUp.for", { name: nameOf(game.explainer) })}
      </Button>
    </div>
  );
}
