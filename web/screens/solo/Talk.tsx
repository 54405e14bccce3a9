// A task's clues and guesses in order, and then how it ended.

import { useEffect, useState } from "preact/hooks";
import type { TaskView } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Glossed } from "./Glossed.tsx";

interface Props {
  task: TaskView;
  language: string;
  /** What the player has said, while it is on its way. */
  sent?: string;
}

export function Talk({ task, language, sent }: Props) {
  const { role, lines, glosses = {}, outcome, meaning } = task;
  const [tapped, tap] = useState<string>();
  useEffect(() => tap(undefined), [Boolean(outcome)]);
  const said = (text: string) => <Glossed text={text} glosses={glosses} onTap={tap} />;
  const unheard = task.clues.filter((clue) => !lines.some(({ text }) => text === clue));
  const isThinking = Boolean(sent) && role === "explain";
  return (
    <div class="paper feed">
      <div class="clues" role="log" tabIndex={0} aria-label={t("talk.all")}>
        <div class="stack">
          {!lines.length && !sent && !outcome && <p class="hint">{t("solo.explain.how")}</p>}
          <ol lang={language}>
            {lines.map(({ text, is_clue, near, correct }, at) => {
              const isComputers = is_clue === (role === "guess");
              const look = is_clue ? "clue" : `guess ${correct ? "right" : near ? "near" : ""}`;
              return (
                <li key={`${at} ${text}`} class={`${look} ${isComputers ? "" : "yours"}`}>
                  {isComputers ? said(text) : <bdi translate={false}>{text}</bdi>}
                  {near && <b>{t("talk.near")}</b>}
                </li>
              );
            })}
            {sent && (
              <li class={`yours ${isThinking ? "clue" : "guess"}`}>
                <bdi>{sent}</bdi>
              </li>
            )}
            {isThinking && <li class="guess thinking" aria-hidden="true">…</li>}
          </ol>
          {outcome && (
            <div class={`ending ${outcome}`}>
              <span>{t(outcome === "got" ? `solo.got.${role}` : "solo.was")}</span>
              <b lang={language} dir="auto" translate={false}>{task.word}</b>
              {meaning && <bdi translate={false}>{meaning}</bdi>}
              {role === "explain" && unheard[0] && (
                <small>
                  {t("solo.would")} <i lang={language}>{said(unheard[0])}</i>
                </small>
              )}
            </div>
          )}
        </div>
      </div>
      <div class="gloss" role="status" translate={false}>
        {meaning && !outcome && (
          <p>
            <b>{t("solo.meaning")}:</b> <bdi>{meaning}</bdi>
          </p>
        )}
        {tapped && Object.hasOwn(glosses, tapped) && (
          <p>
            <b lang={language}>{tapped}</b> → {glosses[tapped]}
          </p>
        )}
      </div>
    </div>
  );
}
