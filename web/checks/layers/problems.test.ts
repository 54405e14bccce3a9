import { same } from "../same.ts";
import { problemsIn } from "./problems.ts";

const importing = (path: string) => `import type { A } from "${path}";`;

Deno.test("imports that point down, or sideways with no circle, are fine", () => {
  same(problemsIn({ "games/a/a.ts": importing("../b/b.ts") + importing("../../ui/c.ts") }), []);
});

Deno.test("an import from above, or from outside the layers, is a problem", () => {
  same(problemsIn({ "ui/a.ts": importing("../room/b.ts") + importing("../checks/c.ts") }), [
    "ui/a.ts imports room/b.ts, above it",
    "ui/a.ts imports checks/c.ts, above it",
  ]);
});

Deno.test("so is a circle of files, or of folders", () => {
  same(problemsIn({ "ui/a.ts": importing("./b.ts"), "ui/b.ts": importing("./a.ts") }), [
    "a circle: ui/a.ts -> ui/b.ts -> ui/a.ts",
  ]);
  const folders = {
    "games/a/x.ts": importing("../b/x.ts"),
    "games/b/y.ts": importing("../a/y.ts"),
  };
  same(problemsIn(folders), ["a circle: games/a -> games/b -> games/a"]);
});

Deno.test("only the transport may reach the server", () => {
  same(problemsIn({ "room/a.ts": "fetch(x)", "transport/toServer.ts": "fetch(x)" }).length, 1);
});
