// Runs on the audio thread: takes the microphone's samples down to the server's rate.

import { VOICE_RATE } from "../../protocol.ts";

declare const sampleRate: number;
declare function registerProcessor(name: string, processor: unknown): void;
declare class AudioWorkletProcessor {
  port: MessagePort;
}

const A_MESSAGE = 1024;

registerProcessor(
  "microphone",
  class extends AudioWorkletProcessor {
    private samples = new Int16Array(A_MESSAGE);
    private filled = 0;
    private before = 0;
    /** How far past the sample before the next one to send lies. */
    private next = 0;

    process([channels]: Float32Array[][]): boolean {
      for (const sample of channels?.[0] ?? []) {
        for (; this.next < 1; this.next += sampleRate / VOICE_RATE) {
          const between = this.before + (sample - this.before) * this.next;
          this.samples[this.filled++] = Math.max(-1, Math.min(1, between)) * 0x7fff;
          if (this.filled === A_MESSAGE) this.port.postMessage(this.samples);
          this.filled %= A_MESSAGE;
        }
        this.next--;
        this.before = sample;
      }
      return true;
    }
  },
);
