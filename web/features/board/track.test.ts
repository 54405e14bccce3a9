import { MAX_FINISH } from "../../protocol.ts";
import { layTrack, type Point, STEP } from "./track.ts";

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

Deno.test("on a board of any length, spaces follow each other inside it and never overlap", () => {
  for (let finish = 1; finish <= MAX_FINISH; finish++) {
    for (const aspect of [0.9, 1.15, 1.45, 2.8]) {
      const { spaces, width, height } = layTrack(finish, aspect);
      const check = (holds: boolean, fault: string) => {
        if (!holds) throw new Error(`${fault}, with Finish at ${finish} and aspect ${aspect}`);
      };
      const radius = (n: number) => n % finish ? 43 : 62;
      check(spaces.length === finish + 1, "a space is missing");
      spaces.forEach((space, n) => {
        const margin = Math.min(space.x, space.y, width - space.x, height - space.y);
        check(margin >= radius(n), `space ${n} is off the edge`);
        check(n === 0 || apart(space, spaces[n - 1]!) < 1.5 * STEP, `space ${n} is cut off`);
        spaces.slice(0, n).forEach((other, m) => {
          check(apart(space, other) >= radius(n) + radius(m) - 2, `spaces ${m} and ${n} overlap`);
        });
      });
    }
  }
});
