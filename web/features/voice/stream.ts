// The microphone's socket, for as long as one player may speak.

import { tokenFor } from "../../device/storage.ts";
import type { MicrophoneMessage } from "../../protocol.ts";
import type { Socket } from "../../transport/interface.ts";
import { toServer } from "../../transport/toServer.ts";
import type { Capture } from "./capture.ts";
import { setVoice, voice } from "./voice.ts";

const RETRY_MS = 1500;
// Sound that a slow network has held for longer is of no use to a game.
const MOST_UNSENT_BYTES = 100_000;

interface Speaker {
  code: string;
  player: string;
  /** What is on the screen now. */
  moment(): number;
  /** The server's reason, or "" once it listens. */
  turnedAway(why: string): void;
}

/** Returns the way to stop. */
export function stream(microphone: Capture, { code, player, moment, turnedAway }: Speaker) {
  let socket: Socket | undefined, timer: ReturnType<typeof setTimeout>;
  const send = (samples: Int16Array) => {
    if (!socket || socket.bufferedAmount > MOST_UNSENT_BYTES) return;
    const message = new DataView(new ArrayBuffer(4 + samples.byteLength));
    message.setUint32(0, moment(), true);
    // Silence, or the computer would hear itself.
    if (!voice.isComputerSpeaking) new Int16Array(message.buffer, 4).set(samples);
    socket.send(message);
  };
  const hangUp = () => {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    microphone.giveTo();
    setVoice({ doing: undefined });
  };
  const lose = (reason?: string) => {
    hangUp();
    turnedAway(reason || "lost");
    timer = setTimeout(connect, RETRY_MS);
  };
  const connect = (): void => {
    socket = toServer.openSocket(`rooms/${code}/voice`);
    if (!socket) return lose();
    socket.onopen = () => socket?.send(JSON.stringify({ token: tokenFor(code), player }));
    socket.onmessage = ({ data }) => {
      const message: MicrophoneMessage = JSON.parse(data);
      if (message.type === "heard") return setVoice({ heard: message });
      if (!voice.doing) {
        microphone.giveTo(send);
        turnedAway("");
      }
      setVoice({ doing: message.doing });
    };
    socket.onclose = ({ reason }) => lose(reason);
  };
  connect();
  return hangUp;
}
