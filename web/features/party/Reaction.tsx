// Drawn, since many televisions have no emoji.

import type { REACTIONS } from "../../protocol.ts";

const HEAD = "M3 20a17 17 0 100-.1z", YELLOW = "#ffd93b";

/** The colour, the outline, the lines on it, and what is dark. */
const DRAWINGS = {
  clap: [
    YELLOW,
    "M14 35L6 23q2-4 6 0l1 1V11q2-3 5 0V8q2-3 5 0v2q2-3 5 0v4q2-3 5 0v12q0 11-11 11-5 0-8-2z",
    "M18 11v9m5-10v10m5-6v7M7 14l-4-2m6-4L6 4m28 3l3-3",
  ],
  laugh: [YELLOW, HEAD, "M10 16q3-5 7 0m6 0q4-5 7 0", "M10 22h20q-2 10-10 10T10 22z"],
  gasp: [YELLOW, HEAD, "M10 11l5-2m10 0l5 2M14 15v3m12-3v3", "M20 23a3.5 5 0 10.1 0z"],
  fire: [
    "#f6742b",
    "M20 2c2 9 13 12 13 23a13 12 0 01-26 0c0-5 3-8 5-11l3 4c4-4 3-11 5-16z",
    "M20 22c-9 9-3 12 0 12s9-3 0-12",
  ],
  think: [YELLOW, HEAD, "M10 13h7m6-2q4-4 8 0M14 17v2m12-3v3M14 29l11-3"],
};

export function Reaction({ is }: { is: typeof REACTIONS[number] }) {
  const [fill, outline, lines, dark] = DRAWINGS[is];
  return (
    <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
      <path fill={fill} d={outline} />
      <path fill="none" d={lines} />
      {dark && <path d={dark} />}
    </svg>
  );
}
