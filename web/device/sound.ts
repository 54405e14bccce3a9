// Sounds are made in the browser, which allows them only after a touch.

import { recall, remember } from "./storage.ts";

/** Its pitch in hertz, and when it begins and how long it lasts, in seconds. */
type Note = [number, number, number];

const run = (gap: number, last: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, n) => [hertz, n * gap, n < pitches.length - 1 ? 2 * gap : last]);

const SOUNDS = {
  joined: { notes: run(0.07, 0.25, 587, 880), loudness: 0.2 },
  yourTurn: { notes: run(0.16, 0.8, 659, 784, 1047), loudness: 0.3, buzz: [90, 70, 90] },
  correct: { notes: run(0.07, 0.3, 1047, 1568), loudness: 0.2, buzz: [25] },
  skip: { notes: run(0.06, 0.12, 392, 330), loudness: 0.2 },
  mistake: { notes: run(0.13, 0.4, 233, 165), loudness: 0.35, buzz: [140] },
  hop: { notes: run(0, 0.07, 494), loudness: 0.2 },
  tick: { notes: run(0, 0.05, 1175), loudness: 0.15 },
  hurry: { notes: run(0.09, 0.1, 1175, 1175), loudness: 0.25, buzz: [60, 60, 60] },
  // Pitched to carry over shouting.
  timeUp: { notes: run(0.14, 1.3, 1319, 1319, 1319, 880), loudness: 0.4, buzz: [500] },
  call: { notes: run(0.1, 0.5, 784, 1175), loudness: 0.4, buzz: [120] },
  stealing: { notes: run(0.15, 0.7, 220, 262, 330, 349, 330, 440), loudness: 0.4, buzz: [80] },
  won: {
    notes: run(0.13, 1.5, 523, 659, 784, 1047, 784, 1047, 1319),
    loudness: 0.35,
    buzz: [100, 60, 100, 60, 300],
  },
} satisfies Record<string, { notes: Note[]; loudness: number; buzz?: number[] }>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

export function allowSoundOnFirstTouch(): void {
  // Phones suspend the sound again when they sleep, so every touch tries.
  const allow = () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const touch of ["pointerup", "keydown", "click"]) addEventListener(touch, allow, true);
}

/** Unset until the first touch. */
export const audioContext = (): AudioContext | undefined => audio;
export const isMuted = (): boolean => recall("muted") === "yes";
export const setMuted = (muted: boolean): void => remember("muted", muted ? "yes" : "no");

export function play(sound: Sound): void {
  if (audio?.state !== "running" || isMuted()) return;
  const { notes, loudness } = SOUNDS[sound];
  for (const [hertz, delay, seconds] of notes) {
    tone(hertz, audio.currentTime + delay, seconds, loudness);
  }
}

/** `start` is by the audio's own clock. */
export function tone(hertz: number, start: number, seconds: number, loudness: number): void {
  const wave = audio!.createOscillator(), volume = audio!.createGain();
  wave.type = "triangle";
  wave.frequency.value = hertz;
  volume.gain.setValueAtTime(loudness, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  wave.connect(volume).connect(audio!.destination);
  wave.start(start);
  wave.stop(start + seconds);
}

// An iPhone's silent switch mutes Web Audio, unless the page is playing media. That also stops the
// phone's music, so it is asked for only round the bell. Before iOS 16.4 there is no session to ask,
// but no wake lock either, and awake.ts's video then counts as media.
const session = (navigator as { audioSession?: { type: string } }).audioSession;
const BELL_MS = 4000;

let restoring: ReturnType<typeof setTimeout>;

/** Not while the microphone is on: this would cut it off, and it overrides the switch itself. */
export function overrideSilentSwitch(): void {
  if (!session || isMuted()) return;
  session.type = "playback";
  clearTimeout(restoring);
  restoring = setTimeout(obeySilentSwitch, BELL_MS);
}

export function obeySilentSwitch(): void {
  if (session?.type === "playback") session.type = "auto";
}

/** Muted too, for those who can't hear. */
export function vibrate(sound: Sound): void {
  const own = SOUNDS[sound];
  if (audio && "buzz" in own) navigator.vibrate?.(own.buzz);
}
