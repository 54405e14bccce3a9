import { NUMBERS } from "../../protocol.ts";
import { useTakeovers } from "../../room/idle.ts";
import { t, teamName } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { useHasLasted } from "../../ui/hooks.ts";
import { Notice } from "./Notice.tsx";
import { LastStealingRound } from "./Played.tsx";
import { useAlias } from "./state.ts";
import { UndoButton } from "./TurnTools.tsx";

const WAIT_FOR_RIVALS_MS = 10_000;

export function Choosing() {
  const { game, room, mine, you, names, isShared, act } = useAlias();
  const rivals = game.pawns.filter((pawn) => pawn.team !== game.turn.team);
  const choosers = rivals.length === 1 ? teamName(rivals[0]!.team) : undefined;
  const chooser = mine.find((player) => player.team !== game.turn.team);
  // The host taps the number for rivals who only call it out.
  const areRivalsAway = room.players.every((player) =>
    player.team === game.turn.team || player.away
  );
  const hasWaited = useHasLasted(game.turns_begun, WAIT_FOR_RIVALS_MS);
  const { choose } = useTakeovers();
  const mayChoose = chooser || choose ||
    (you.host && (mine.length === 0 || areRivalsAway || hasWaited));
  const heading = !mayChoose
    ? "choose.wait"
    : chooser && !isShared
    ? "choose.you"
    : "choose.shared";
  return (
    <>
      <Notice>
        <h1>
          {choosers || heading === "choose.you"
            ? t(heading, { ...names, choosers: choosers ?? "" })
            : t(`${heading}.any`, names)}
        </h1>
        <p class="hint">{t("choose.why")}</p>
        {!mayChoose && <p>{t("turn.explains", names)}</p>}
      </Notice>
      <LastStealingRound />
      <footer class="actions">
        <UndoButton />
        {mayChoose && (
          <div class="numbers">
            {NUMBERS.map((number) => (
              <Button
                key={number}
                look={`tint-${number % 4}`}
                aria-label={t("choose.number", { n: number })}
                onClick={() => act("choose", { number }, chooser?.id ?? choose ?? null)}
              >
                {number}
              </Button>
            ))}
          </div>
        )}
      </footer>
    </>
  );
}
