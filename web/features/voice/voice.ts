// What the microphone, the box to type in and the computer's voice know of each other.

import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../../device/storage.ts";
import type { Heard, Listening } from "../../protocol.ts";

export type Trouble =
  | "missing"
  | "unfetched"
  | "insecure"
  | "denied"
  | "absent"
  | "failed"
  | "language";

interface Voice {
  /** The room in which this player has turned the microphone on. */
  room?: string;
  /** Why it has turned itself off. */
  trouble?: Trouble;
  /** Who may type here now, and so may speak. */
  typist?: string;
  /** Unset while no sound is being sent. */
  doing?: Listening["doing"];
  heard?: Heard;
  /** Whether the computer speaks on this device, if its owner has chosen. */
  speaks?: string;
  isComputerSpeaking?: boolean;
}

export const voice: Voice = { room: recall("microphone"), speaks: recall("speaks") };

const watchers = new Set<(change: object) => void>();

export function setVoice(changes: Voice): void {
  Object.assign(voice, changes);
  if ("room" in changes) remember("microphone", voice.room ?? "");
  if (changes.speaks) remember("speaks", changes.speaks);
  for (const watcher of watchers) watcher({});
}

export function useVoice(): Voice {
  const [, refresh] = useState({});
  useLayoutEffect(() => {
    watchers.add(refresh);
    return () => void watchers.delete(refresh);
  }, []);
  return voice;
}

export function useIsSpeaker(code: string): boolean {
  const { room } = useVoice();
  return room === code;
}
