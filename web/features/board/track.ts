// Lays the winding track out to fill a box: straight rows, joined by half circles.

export interface Point {
  x: number;
  y: number;
}

export interface Track {
  width: number;
  height: number;
  /** Start first. */
  spaces: Point[];
  /** Close enough together to draw the road with straight lines. */
  road: Point[];
  /** Places between the rows, for scenery. */
  verges: Point[];
}

/** From one space to the next. */
export const STEP = 100;
/** Start and Finish are larger, so they stand further from their neighbours. */
const END_ROOM = 22;
const SIDE = 82;
const TOP = 116;
const BOTTOM = 84;
const WAVE = 9;
const GAPS = [145, 160, 180, 200];

interface Plan {
  rows: number;
  gap: number;
  straight: number;
  width: number;
  height: number;
}

function plan(length: number, rows: number, gap: number): Plan {
  // The first and last rows have one bend each, so they can run out to the edge instead.
  const straight = (length - (rows - 1) * Math.PI * gap / 2 - gap) / rows;
  const height = (rows - 1) * gap + TOP + BOTTOM;
  return { rows, gap, straight, width: straight + gap + 2 * SIDE, height };
}

function bestPlan(length: number, aspect: number): Plan {
  const heightNeeded = (each: Plan) => Math.max(each.height, each.width / aspect);
  // Of two plans with spaces about as large, the one that fills the box looks better.
  const cost = (each: Plan) =>
    heightNeeded(each) - 0.45 * each.height * Math.min(1, each.width / aspect / each.height);
  let best = plan(length, 1, STEP);
  for (let rows = 2; rows * STEP < length; rows++) {
    for (const each of GAPS.map((gap) => plan(length, rows, gap))) {
      // With two rows, Finish is right above the pawns on Start.
      const hasRoom = each.straight >= STEP / 2 && (rows > 2 || each.gap >= 180);
      if (hasRoom && cost(each) < cost(best)) best = each;
    }
  }
  return best;
}

/** The point `distance` along the road. Rows run upwards, and the first from left to right. */
function along({ rows, gap, straight }: Plan, distance: number): Point {
  const radius = gap / 2;
  const lap = straight + Math.PI * radius;
  const row = Math.max(0, Math.min(rows - 1, Math.floor((distance - radius) / lap)));
  const run = distance - radius - row * lap;
  let x = run, rise = 0;
  if (run > straight && row < rows - 1) {
    const angle = (run - straight) / radius;
    x = straight + radius * Math.sin(angle);
    rise = radius * (1 - Math.cos(angle));
  }
  if (row % 2) x = straight - x;
  return { x: x + radius, y: (rows - 1 - row) * gap - rise + WAVE * Math.sin(x / 75) };
}

export function layTrack(finish: number, aspect: number): Track {
  const length = finish * STEP + 2 * END_ROOM;
  const best = bestPlan(length, aspect);
  const placed = ({ x, y }: Point) => ({ x: Math.round(x + SIDE), y: Math.round(y + TOP) });
  const at = (distance: number) => placed(along(best, distance));

  const spaces = Array.from(
    { length: finish + 1 },
    (_, n) => at(n === 0 ? 0 : n === finish ? length : n * STEP + END_ROOM),
  );
  const pieces = finish * 8;
  const road = Array.from({ length: pieces + 1 }, (_, n) => at(length * n / pieces));
  const verges = [];
  for (let row = 0; row < best.rows - 1; row++) {
    for (let x = best.gap / 2 + (row % 2 ? 40 : 130); x < best.straight + best.gap / 2; x += 210) {
      verges.push(
        placed({ x, y: (row + 0.5) * best.gap + WAVE * Math.sin((x - best.gap / 2) / 75) }),
      );
    }
  }
  return { width: best.width, height: best.height, spaces, road, verges };
}
