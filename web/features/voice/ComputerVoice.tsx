// The computer's clues and guesses, read out by one of this device's own voices.

import { useEffect, useRef } from "preact/hooks";
import { isMuted } from "../../device/sound.ts";
import type { TalkLine } from "../../protocol.ts";
import { type RoomState, useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Switch } from "../../ui/Choices.tsx";
import { useTicking } from "../../ui/hooks.ts";
import { setVoice, useVoice, voice } from "./voice.ts";

const LOOK_MS = 200;
const PATIENCE_MS = 3000;
const ECHO_MS = 300;
// Some browsers never say that they have finished.
const MOST_MS = 2000, MOST_MS_A_LETTER = 120;

const keyOf = ({ number, by, text }: TalkLine) => `${number} ${by} ${text}`;

/** By default, not where it would make a chorus with the other phones on the table. */
function speaksHere({ room, you }: RoomState): boolean {
  const isAlone = room.players.every(({ id, bot }) => bot || you.players.includes(id));
  return voice.speaks ? voice.speaks === "yes" : isAlone || voice.room === room.code;
}

/** Any other would send the text to its maker. */
function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices()
    .filter((each) => each.localService && each.lang.slice(0, 2) === language) ?? [];
  return voices.find((each) => each.default) ??
    voices.find((each) => /^(Samantha|Daniel)/.test(each.name)) ?? voices[0];
}

export function ComputerVoiceSwitch() {
  const state = useRoomState();
  useVoice();
  const { players, settings } = state.room;
  if (!players.some(({ bot }) => bot) || !localVoice(settings.language)) return null;
  return (
    <Switch
      icon="robot"
      label={t("voice.computer")}
      on={speaksHere(state)}
      onChange={(on) => setVoice({ speaks: on ? "yes" : "no" })}
    />
  );
}

export function ComputerVoice() {
  const state = useRoomState(), { room, game, pause, botSpeed } = state;
  const { doing, isComputerSpeaking } = useVoice();
  const won = game ? state.parts.lastTalk(state).filter((line) => line.correct) : [];
  const lines = [...won, ...game?.talk ?? []];
  const seen = useRef(new Set(lines.map(keyOf)));
  const queue = useRef<{ line: TalkLine; at: number }[]>([]);
  const said = useRef<{ key: string; stop(): void }>(undefined);
  useTicking(doing === "hearing", LOOK_MS);
  // Chromium lists its voices only some time after it is first asked.
  useEffect(() => {
    localVoice(room.settings.language);
    return () => said.current?.stop();
  }, []);

  useEffect(() => {
    const speaks = speaksHere(state) && !isMuted() && !botSpeed && !pause;
    const bots = room.players.filter(({ bot }) => bot);
    const fresh = lines.filter((line) =>
      !seen.current.has(keyOf(line)) && bots.some(({ id }) => id === line.by)
    );
    seen.current = new Set(lines.map(keyOf));
    queue.current = [...queue.current, ...fresh.map((line) => ({ line, at: performance.now() }))]
      .filter(({ line }) => speaks && seen.current.has(keyOf(line)));
    if (said.current && !(speaks && seen.current.has(said.current.key))) said.current.stop();

    const [next] = queue.current;
    if (!next || isComputerSpeaking) return;
    // Speaking stops the microphone, so it lets a person finish.
    if (doing === "hearing" && performance.now() - next.at < PATIENCE_MS) return;
    queue.current.shift();
    const { by, text, is_clue } = next.line, bot = bots.findIndex(({ id }) => id === by);
    const { language } = room.settings.learning && !is_clue ? bots[bot]! : room.settings;
    said.current = { key: keyOf(next.line), stop: say(text, language, 1 + bot % 3 / 5) };
  });
  return null;
}

/** Returns the way to cut it short. */
function say(text: string, language: string, pitch: number): () => void {
  const own = localVoice(language);
  if (!own) return () => {};
  const speech = new SpeechSynthesisUtterance(text);
  const stop = () => {
    if (!speech.onend) return;
    speech.onend = speech.onerror = null;
    clearTimeout(timer);
    speechSynthesis.cancel();
    setTimeout(() => setVoice({ isComputerSpeaking: false }), ECHO_MS);
  };
  const timer = setTimeout(stop, MOST_MS + MOST_MS_A_LETTER * text.length);
  Object.assign(speech, { voice: own, lang: own.lang, pitch, onend: stop, onerror: stop });
  setVoice({ isComputerSpeaking: true });
  speechSynthesis.speak(speech);
  return stop;
}
