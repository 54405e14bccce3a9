import { same } from "../checks/same.ts";
import type { Update } from "../protocol.ts";
import { completed } from "./updates.ts";

const update = (fields: object) => fields as Update;

Deno.test("a patch is applied to the update before, which stays as it was", () => {
  const before = update({ room: "R", game: { talk: [1, 2], "a/b": 0 }, you: { talk: null } });
  const patch = [
    { op: "remove", path: "/game/talk/0" },
    { op: "add", path: "/game/talk/1", value: 3 },
    { op: "replace", path: "/game/a~1b", value: 1 },
    { op: "replace", path: "/you/talk", value: { lines: [] } },
  ];
  const { room, game, you } = completed(update({ patch }), before);
  same([room, game, you], ["R", { talk: [2, 3], "a/b": 1 }, { talk: { lines: [] } }]);
  same(before.game, { talk: [1, 2], "a/b": 0 });
});

Deno.test("a whole update takes only the room from the one before", () => {
  const before = update({ room: "R", game: {}, you: {}, tables: [] });
  same(
    completed(update({ game: null, you: 1 }), before),
    update({ room: "R", game: null, you: 1 }),
  );
});
