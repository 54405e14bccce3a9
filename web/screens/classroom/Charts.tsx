// The charts of a class's progress.

import { useState } from "preact/hooks";
import type { GameProgress, PupilProgress, WordProgress } from "../../protocol.ts";
import { day } from "../../text/day.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";

const WORDS_AT_FIRST = 20, MORE_WORDS = 200, MOST_LABELLED = 8;

const percent = (part: number, whole: number) => Math.round(100 * part / (whole || 1));

/** How many of each game's words were guessed. */
export function Trend({ games }: { games: GameProgress[] }) {
  if (games.length < 2) return null;
  const hasRoom = games.length <= MOST_LABELLED;
  return (
    <figure class="trend">
      <figcaption class="hint">{t("progress.trend")}</figcaption>
      <ol>
        {games.map(({ number, at, had, missed }) => {
          const share = percent(had - missed, had), label = `${day(at)}: ${had - missed}/${had}`;
          return (
            <li key={number} title={label}>
              <i role="img" aria-label={label} style={{ height: `${share}%` }} />
              {hasRoom && <b>{share}%</b>}
            </li>
          );
        })}
      </ol>
      <p class="hint">
        <span>{day(games[0]!.at)}</span>
        <span>{day(games[games.length - 1]!.at)}</span>
      </p>
    </figure>
  );
}

export function WordChart(
  { words, onOpen }: { words: WordProgress[]; onOpen?(word: string): void },
) {
  const [shown, setShown] = useState(WORDS_AT_FIRST);
  const most = words.reduce((most, { had }) => Math.max(most, had), 1);
  return (
    <>
      <p class="hint">{t(words[0]?.missed ? "class.report.how" : "class.report.none")}</p>
      <ol class="chart" translate={false}>
        {words.slice(0, shown).map(({ word, meaning, missed, had }) => (
          <li key={word}>
            <button type="button" disabled={!onOpen} title={meaning} onClick={() => onOpen?.(word)}>
              <bdi>{word}</bdi>
            </button>
            <span style={{ width: `${percent(had, most)}%` }}>
              <i style={{ width: `${percent(missed, had)}%` }} />
            </span>
            <b>{missed}/{had}</b>
          </li>
        ))}
      </ol>
      {words.length > shown && (
        <Button
          look="quiet"
          icon="plus"
          onClick={() => setShown(shown + MORE_WORDS)}
        >
          {t("own.rows.more")}
        </Button>
      )}
    </>
  );
}

export function PupilChart(
  { pupils, onOpen }: { pupils: PupilProgress[]; onOpen?(pupil: PupilProgress): void },
) {
  const bar = (part: number, whole: number) => (
    <td>
      {whole ? `${part}/${whole}` : "–"}
      <span>
        <i style={{ width: `${percent(part, whole)}%` }} />
      </span>
    </td>
  );
  return (
    <>
      <table class="pupil-chart">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("progress.explained")}</th>
            <th scope="col">{t("progress.team")}</th>
            <th scope="col">{t("progress.own")}</th>
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr key={pupil.id}>
              <th scope="row">
                <button type="button" disabled={!onOpen} onClick={() => onOpen?.(pupil)}>
                  <bdi>{pupil.name}</bdi>
                </button>
                <small>
                  {t("progress.games", { n: pupil.games })}
                  {pupil.has_left && ` · ${t("progress.left")}`}
                </small>
              </th>
              {bar(pupil.explained, pupil.cards)}
              {bar(pupil.team_got, pupil.team_had)}
              <td>{pupil.guessed || "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{t("progress.how")}</p>
    </>
  );
}
