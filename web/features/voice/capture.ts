// The microphone itself.

import { VOICE_RATE } from "../../protocol.ts";

export interface Capture {
  /** With nobody to give it to, the microphone is muted. */
  giveTo(taker?: (samples: Int16Array) => void): void;
  close(): void;
}

// Higher sounds would fold back as noise at the lower rate.
const HIGHEST_HZ = 0.45 * VOICE_RATE;

/** Rejects as `getUserMedia` does. */
export async function capture(onUnplugged: () => void): Promise<Capture> {
  const stream = await navigator.mediaDevices.getUserMedia({
    audio: { channelCount: 1, echoCancellation: true, noiseSuppression: false },
  });
  const track = stream.getAudioTracks()[0]!, audio = new AudioContext();
  const resume = () => audio.resume().catch(() => {});
  const close = () => {
    removeEventListener("pointerup", resume);
    track.stop();
    audio.close();
  };
  track.enabled = false;
  track.onended = onUnplugged;
  addEventListener("pointerup", resume);
  try {
    await audio.audioWorklet.addModule("static/worklet.js");
  } catch (error) {
    close();
    throw error;
  }
  const node = new AudioWorkletNode(audio, "microphone");
  const lowPass = () => new BiquadFilterNode(audio, { frequency: HIGHEST_HZ, Q: -3 });
  // It puts out silence, but Safari runs only what leads to the speakers.
  audio.createMediaStreamSource(stream).connect(lowPass()).connect(lowPass()).connect(node)
    .connect(audio.destination);
  return {
    close,
    giveTo(taker) {
      track.enabled = Boolean(taker);
      node.port.onmessage = ({ data }) => taker?.(data);
      resume();
    },
  };
}
