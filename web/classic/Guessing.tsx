import { STEALING_CARDS } from "../protocol.ts";
import { SandTimer } from "../table/SandTimer.tsx";
import { signed, t } from "../text/t.ts";
import { Notice, Played, WhoIsNext } from "./Notice.tsx";
import { useTable } from "./table.ts";

/** What everyone but the explainer sees while a word is in play. */
export function Guessing() {
  const { game: { turn, phase }, mine, names, rules, isShared } = useTable();
  const hand = turn.hand ?? 0;
  const again = turn.cards[hand]?.word;
  const teams = new Set<string>(mine.map((player) => player.team));
  const isOpenToAll = phase !== "explaining";
  const mayGuess = !again && (isOpenToAll || (teams.size === 1 && teams.has(turn.team)));
  const heading = isOpenToAll
    ? "open.guess"
    : mayGuess && !isShared
    ? "guess.now"
    : teams.size && !teams.has(turn.team)
    ? "guess.listen"
    : "guess.team";
  return (
    <>
      <Notice look={mayGuess ? "calling" : ""}>
        {phase === "open" && <p class="alarm">{t("open.title")}</p>}
        <h1>{again ? t("guess.again", { ...names, word: again }) : t(heading, names)}</h1>
        {!again && <p>{t("guess.explaining", names)}</p>}
        {phase === "explaining" && turn.timer && (
          <div class="clock">
            <SandTimer timer={turn.timer} total={rules.turn_seconds} />
            <p class="tally" aria-label={t("card.steps", { steps: signed(turn.steps) })}>
              {signed(turn.steps)}
            </p>
          </div>
        )}
        {phase === "explaining" && <WhoIsNext />}
        {phase === "open" && <p class="hint">{t("open.how")}</p>}
        {turn.stealing && (
          <>
            <p class="alarm">{t("stealing.card", { card: hand + 1, n: STEALING_CARDS })}</p>
            <p class="hint">{t("stealing.how", { n: STEALING_CARDS })}</p>
          </>
        )}
      </Notice>
      <Played turn={turn} label={t("turn.last", names)} />
    </>
  );
}
