import { same } from "../checks/same.ts";
import { csv } from "./csv.ts";

Deno.test("no cell turns into a formula, or breaks out of its quotes", () => {
  same(
    csv([["=1+1", " @SUM(A1)", "-ing"], ['a "b", c', "x;=1"]]),
    `\ufeff"'=1+1","' @SUM(A1)","'-ing"\r\n"a ""b"", c","x;=1"\r\n`,
  );
});
