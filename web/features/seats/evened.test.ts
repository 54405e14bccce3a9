import { same } from "../../checks/same.ts";
import { evened } from "./evened.ts";

const seated = (teams: string) => [...teams].map((team, n) => ({ id: `p${n + 1}`, team }));

Deno.test("the latest of a large team move, and no more than need to", () => {
  same(evened(seated("rrrrrrbb")), [{ player: "p6", team: "b" }, { player: "p5", team: "b" }]);
  same(evened(seated("rrrrrbg")).map(({ team }) => team).sort(), ["b", "g"]);
});

Deno.test("teams that differ by one, and an empty lobby, are left alone", () => {
  for (const teams of ["rrrbb", "rrrr", ""]) same(evened(seated(teams)), []);
});
