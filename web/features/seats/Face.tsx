// The faces that players choose from, drawn on a square of 40 round a head at (20, 23).

const circle = (x: number, y: number, r: number) => `M${x - r} ${y}a${r} ${r} 0 100-.1z`;
const both = (apart: number, y: number, r: number) =>
  circle(20 - apart, y, r) + circle(20 + apart, y, r);

const SMILE = "M16 29q4 4 8 0", MUZZLE = "M18 26h4l-2 2zM16 30q2 2 4-1 2 3 4 1";
const BEAK = "M17 26h6l-3 5z";

/** The colour, what sticks out behind the head, and the lines on it. */
const FACES: [string, string, string][] = [
  ["#f6a04d", "M7 20V3l11 8h4l11-8v17z", `${MUZZLE}M3 25l8 2m-8 4l8-1m26-5l-8 2m8 4l-8-1`],
  ["#8fd15a", both(8, 10, 6), `M11 27q9 8 18 0${both(8, 8, 1)}`],
  ["#c08a5b", both(11, 11, 6), MUZZLE + circle(20, 29, 6.5)],
  ["#fff", "M11 14C4-3 20-3 18 12h4C20-3 36-3 29 14z", `${MUZZLE}M18 31v3h4v-3`],
  ["#ffb1c1", "M7 18L5 6l12 4h6l12-4-2 12z", circle(20, 29, 5) + "M18 28v2m4-2v2"],
  ["#a9c7e8", `M2 19h36v9H2zM20 9V5${circle(20, 4, 2.5)}`, "M14 28h12v4H14zm4 0v4m4-4v4"],
  ["#ffdf4f", "M18 10l-5-7 6 3 2-5 2 5 5-2-5 6z", BEAK],
  ["#b79bea", "M8 17L6 5l10 5h8l10-5-2 12z", BEAK + both(5.5, 21, 5.4)],
  ["#e3c08d", "M13 10C1 8-2 30 6 30h28c8 0 5-22-7-20z", `${MUZZLE}M18 31c0 6 4 6 4 0`],
  ["#5fd6c6", `M15 11L11 5m14 6l4-6${both(10, 4, 3)}`, SMILE + circle(20, 15, 1.2)],
  ["#cfcfd6", both(12, 11, 7.5), `${circle(20, 27, 1.3)}M18 31v3h4v-3M15 30q5 2 10 0`],
  ["#f7c548", "M20 2l5 5 8-1v7l6 5-3 6 2 8-7 2-3 5H12l-3-5-7-2 2-8-3-6 6-5V6l8 1z", MUZZLE],
  ["#f2766b", "M9 16Q1 11 5 3q3 7 10 7h10q7 0 10-7 4 8-4 13z", `${SMILE}M12 16l6 2m10-2l-6 2`],
  ["#b5835a", both(15, 22, 4.5), `M14 29q6 6 12 0zM10 20q3-9 10-3 7-6 10 3`],
  ["#ffe3f6", "M17 10l3-10 3 10 9-3-1 10H9L8 7z", `${SMILE}M9 27h3m16 0h3`],
  ["#7fb8ff", "M20 10V6q-4-6-7-2m7 2q4-6 7-2M8 24l-7 7h38l-7-7z", "M9 27q11 9 22 0"],
];

export function Face({ face }: { face: number }) {
  const [fill, behind, lines] = FACES[face] ?? FACES[0]!;
  return (
    <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
      <path fill={fill} d={behind} />
      <path fill={fill} d={circle(20, 23, 14.5)} />
      <path fill="none" d={lines} />
      <path d={both(5.5, 21, 1.3)} />
    </svg>
  );
}
