import type { RoomView } from "../../protocol.ts";

/** That pack has only medium and hard cards, and is never in a class. */
export const mayHaveGrownUps = ({ themes, settings: { levels, table_size } }: RoomView): boolean =>
  themes.includes("grownups") && table_size === null &&
  (levels.includes("medium") || levels.includes("hard"));
