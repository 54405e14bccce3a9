// A word in typed play: its clues, the guesses, and the box to type in.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PlayerView, TalkLine } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { hasLetters, list, t } from "../../text/t.ts";
import { Chip } from "../../ui/Choices.tsx";
import { later } from "../../ui/later.tsx";
import { useIsSpeaker } from "../voice/voice.ts";
import { Prompts } from "./Prompts.tsx";
import { Reason } from "./Reason.tsx";
import { type Keys, TypeBox } from "./TypeBox.tsx";

const PlayerSheet = later("PlayerSheet");

interface Props {
  explainer: string;
  /** Those on this device who may guess now. */
  guessers: PlayerView[];
  about: string;
  /** Stands in for the box, for those who may only watch. */
  note?: string;
  isLesson?: boolean;
  /** What a clue may be, until the first one. */
  rule?: string;
  Keys?: Keys;
  children: ComponentChildren;
}

export function Chat({ explainer, guessers, about, note, isLesson, rule, Keys, children }: Props) {
  const { room, game, you, nameOf } = useRoomState();
  const [chosen, choose] = useState<string>();
  const guesser = guessers.find(({ id }) => id === chosen) ?? guessers[0];
  const lines = you.talk?.lines.filter((line) => !line.flagged) ?? game?.talk ?? [];
  const clues = lines.filter((line) => line.is_clue);
  const speaks = useIsSpeaker(room.code);
  const free = you.talk?.free ?? [];
  return (
    <section class={`chat ${you.talk ? "explains" : ""}`}>
      {children}
      <div class="paper feed">
        {/* What the referee says to the explainer names the word, so it is never read out. */}
        <div
          class="clues"
          role="log"
          tabIndex={0}
          aria-live={you.talk ? "off" : "polite"}
          aria-label={t("talk.clues")}
        >
          <ol>
            {clues.map(({ number, text, ruling }) => (
              <li key={`${about} ${number}`} class={`clue ${ruling?.verdict ?? ""}`}>
                <bdi class={hasLetters(text) ? "" : "emoji"} translate={false}>{text}</bdi>
                {ruling && <Reason ruling={ruling} />}
              </li>
            ))}
          </ol>
          {!clues.length && (
            <p class="hint">
              {you.talk && rule ||
                t(you.talk ? speaks ? "voice.first" : "talk.first" : "talk.waiting", {
                  name: nameOf(explainer),
                })}
            </p>
          )}
        </div>
        <Guesses lines={lines.filter((line) => !line.is_clue)} />
        {free.length > 0 && (
          <p class="free">
            {t("talk.free", { parts: list(free.map((word) => t("quoted", { word }))) })}
          </p>
        )}
      </div>
      {!you.talk && guessers.length > 1 && (
        <div class="chips" role="group" aria-label={t("talk.as")}>
          {guessers.map(({ id, name }) => (
            <Chip
              key={id}
              on={id === guesser!.id}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() =>
                choose(id)}
            >
              {name}
            </Chip>
          ))}
        </div>
      )}
      {!you.talk && guesser && <Prompts />}
      {!you.talk && guesser?.muted && <p class="hint">{t("talk.muted")}</p>}
      {you.talk
        ? (
          <TypeBox
            does="clue"
            Keys={Keys}
            by={explainer}
            about={about}
            tongue={isLesson ? room.settings.language : undefined}
          />
        )
        : guesser
        ? (
          <TypeBox
            does="guess"
            by={guesser.id}
            about={about}
            tongue={isLesson && !room.own_list?.meanings ? guesser.language : undefined}
          />
        )
        : note && <p class="waiting">{note}</p>}
    </section>
  );
}

/** The host can tap one to mute its writer. */
function Guesses({ lines }: { lines: TalkLine[] }) {
  const { room, you, nameOf } = useRoomState();
  const [tapped, tap] = useState<string>();
  const player = room.players.find(({ id }) => id === tapped);
  const isMuted = (by: string) => room.players.some(({ id, muted }) => id === by && muted);
  return (
    <div class="guesses" role="log" tabIndex={0} aria-label={t("talk.guesses")}>
      <ol>
        {lines.filter(({ by }) => !isMuted(by)).map(({ number, by, text, near }) => (
          <li key={number} class={near ? "guess near" : "guess"}>
            {you.host && !you.players.includes(by)
              ? (
                <button
                  type="button"
                  class="by"
                  onClick={() => tap(by)}
                >
                  {nameOf(by)}
                </button>
              )
              : <span class="by">{nameOf(by)}</span>}
            <bdi translate={false}>{text}</bdi>
            {near && <b>{t("talk.near")}</b>}
          </li>
        ))}
      </ol>
      {player && <PlayerSheet player={player} teams={[]} onClose={() => tap(undefined)} />}
    </div>
  );
}

/** The explainer's word, in a strip that stays in sight above the keyboard. */
export function OwnWord({ word, children }: { word: string; children: ComponentChildren }) {
  return (
    <div class="own-strip">
      <p
        class="secret"
        dir="auto"
        translate={false}
        style={{
          "--letters": Math.max(...word.split(" ").map((each) => each.length), word.length / 2),
        }}
      >
        {word}
      </p>
      {children}
    </div>
  );
}
