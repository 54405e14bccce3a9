import type { Scored } from "../../protocol.ts";
import { t } from "../../text/t.ts";

export const MOST_POINTS = 3;

export function Stars({ points }: { points: number }) {
  return (
    <span class="stars" role="img" aria-label={t("solo.points", { n: points })}>
      {"★".repeat(points)}
      {"☆".repeat(MOST_POINTS - points)}
    </span>
  );
}

export function ScoredWords({ words, language }: { words: Scored[]; language: string }) {
  return (
    <ol class="paper scored" translate={false}>
      {words.map(({ word, meaning, points }) => (
        <li key={word}>
          <span>
            <b lang={language} dir="auto">{word}</b> <bdi>{meaning}</bdi>
          </span>
          <Stars points={points} />
        </li>
      ))}
    </ol>
  );
}
