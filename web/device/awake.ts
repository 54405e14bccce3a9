// Keeps the screen on. Plain HTTP has no wake lock, but browsers stay awake for a video with
// sound, so there one of a single dot plays, with silence for its sound.

import { audioContext } from "./sound.ts";

const FRAME_MS = 2000;

let video: HTMLVideoElement | undefined;

function film(audio: AudioContext): HTMLVideoElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const brush = canvas.getContext("2d"), stream = canvas.captureStream();
  const draw = () => brush?.fillRect(0, 0, 1, 1);
  draw();
  setInterval(draw, FRAME_MS);
  stream.addTrack(audio.createMediaStreamDestination().stream.getAudioTracks()[0]!);
  const made = Object.assign(document.createElement("video"), {
    className: "awake",
    playsInline: true,
    srcObject: stream,
  });
  made.setAttribute("aria-hidden", "true");
  return document.body.appendChild(made);
}

/** Returns the way to let it sleep again. */
export function stayAwake(): () => void {
  const stop = new AbortController();
  let lock: Promise<WakeLockSentinel | void> | undefined;
  const release = () => lock?.then((held) => held?.release());
  // Both lapse when the page is hidden, and the video may start only on a touch.
  const renew = () => {
    const audio = audioContext();
    if (document.hidden) return;
    if (navigator.wakeLock) {
      release();
      lock = navigator.wakeLock.request().catch(() => {});
    } else if (audio && "captureStream" in HTMLCanvasElement.prototype) {
      (video ??= film(audio)).play().catch(() => {});
    }
  };
  for (const event of ["click", "keyup", "visibilitychange"]) addEventListener(event, renew, stop);
  renew();
  return () => {
    stop.abort();
    release();
    video?.pause();
  };
}
