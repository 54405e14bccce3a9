// Sounds are made in the browser, which allows them only after a touch.

import { recall, remember } from "./memory.ts";

let audio: AudioContext | undefined;

export function allowSoundOnFirstTouch(): void {
  // Phones suspend the sound again when they sleep, so every touch tries.
  const allow = () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const touch of ["pointerup", "keydown", "click"]) addEventListener(touch, allow, true);
}

export const wasSoundAllowed = (): boolean => audio !== undefined;
export const isMuted = (): boolean => recall("muted") === "yes";
export const setMuted = (muted: boolean): void => remember("muted", muted ? "yes" : "no");

function strike(context: AudioContext, hertz: number, delay: number, seconds: number): void {
  const start = context.currentTime + delay;
  const tone = context.createOscillator();
  const loudness = context.createGain();
  tone.type = "triangle";
  tone.frequency.value = hertz;
  loudness.gain.setValueAtTime(0.4, start);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(loudness).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** Three quick bells and a long low one, pitched to carry over shouting. */
export function ringTimeUp(): void {
  if (audio?.state !== "running" || isMuted()) return;
  for (const delay of [0, 0.14, 0.28]) strike(audio, 1319, delay, 0.25);
  strike(audio, 880, 0.44, 1.3);
}

/** Somebody has called ALIAS: look up from the dice. */
export function ringCall(): void {
  if (audio?.state !== "running" || isMuted()) return;
  strike(audio, 784, 0, 0.2);
  strike(audio, 1175, 0.1, 0.5);
}
