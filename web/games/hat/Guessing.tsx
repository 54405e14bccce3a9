import { SandTimer } from "../../features/board/SandTimer.tsx";
import { Meaning } from "../../features/lesson/Meaning.tsx";
import { Challenge } from "../../features/turns/Challenge.tsx";
import { Tally } from "../../features/turns/Tally.tsx";
import { t } from "../../text/t.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Notice } from "./Notice.tsx";
import { useHat } from "./state.ts";

/** What everyone but the explainer sees while the sand runs. */
export function Guessing() {
  const { game: { turn }, mine, guessers, names, rules, points, kind, roundTitle, isShared } =
    useHat();
  const mayGuess = !turn.again && mine.length > 0 && guessers.length === mine.length;
  const heading = turn.again
    ? "guess.again"
    : mayGuess && !isShared
    ? "guess.now"
    : mine.length && !guessers.length
    ? kind === "act" || kind === "pose" ? "hat.watch" : "guess.listen"
    : "guess.team";
  const guessed = turn.cards.filter((card) => card.guessed).reverse();
  return (
    <>
      <Notice look={mayGuess ? "calling" : ""}>
        <h1>{t(heading, { ...names, word: turn.again ?? "" })}</h1>
        <p>{t("guess.explaining", names)}</p>
        <div class="clock">
          <SandTimer timer={turn.timer} total={rules.turn_seconds} />
          <Tally steps={points} />
        </div>
        <p class="hint">{roundTitle}</p>
      </Notice>
      {guessed.length > 0 && (
        <ul class="played" tabIndex={0} aria-label={t("turn.last", names)}>
          {guessed.map(({ word }) => (
            <li key={word} class="correct">
              <Icon name="correct" />
              <bdi translate={false}>{word}</bdi>
              <Meaning word={word} />
            </li>
          ))}
        </ul>
      )}
      {!turn.again && <Challenge />}
    </>
  );
}
