import { SandTimer } from "../../features/board/SandTimer.tsx";
import { Challenge } from "../../features/turns/Challenge.tsx";
import { Tally } from "../../features/turns/Tally.tsx";
import { STEALING_CARDS } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Notice } from "./Notice.tsx";
import { Played } from "./Played.tsx";
import { useAlias } from "./state.ts";
import { WhoIsNext } from "./WhoIsNext.tsx";

/** What everyone but the explainer sees while a word is in play. */
export function Guessing() {
  const { game: { turn, phase }, mine, guessers, guessing, names, rules, isShared, isSmall } =
    useAlias();
  const hand = turn.hand ?? 0;
  const again = turn.cards[hand]?.word;
  const isOpenToAll = phase !== "explaining" && !isSmall;
  const mayGuess = !again && (isOpenToAll || (mine.length > 0 && guessers.length === mine.length));
  const heading = isOpenToAll
    ? t("open.guess")
    : mayGuess && !isShared
    ? t("guess.now")
    : mine.length && !guessers.length
    ? t("guess.listen", names)
    : isSmall
    ? guessing
    : t("guess.team", names);
  return (
    <>
      <Notice look={mayGuess ? "calling" : ""}>
        {phase === "open" && <p class="alarm">{t("open.title")}</p>}
        <h1>{again ? t("guess.again", { ...names, word: again }) : heading}</h1>
        {!again && <p>{t("guess.explaining", names)}</p>}
        {phase === "explaining" && turn.timer && (
          <div class="clock">
            <SandTimer timer={turn.timer} total={rules.turn_seconds} />
            <Tally steps={turn.steps} />
          </div>
        )}
        {phase === "explaining" && <WhoIsNext />}
        {phase === "open" && <p class="hint">{t(isSmall ? "small.open" : "open.how")}</p>}
        {turn.stealing && (
          <>
            <p class="alarm">{t("stealing.card", { card: hand + 1, n: STEALING_CARDS })}</p>
            <p class="hint">{t("stealing.how", { n: STEALING_CARDS })}</p>
          </>
        )}
      </Notice>
      <Played turn={turn} label={t("turn.last", names)} />
      {!again && !turn.stealing && <Challenge />}
    </>
  );
}
