// Fails if the page uses what Chromium 79 or Safari 15 lacks. It is given the built page's folder,
// and the files at which its source begins.

import { IN_ES5 } from "../../bundling/browsers.ts";
import { apiProblems, styleProblems, syntaxProblems } from "./problems.ts";

const [built, ...entries] = Deno.args;

const problems = apiProblems(entries);
for (const { name } of Deno.readDirSync(built!)) {
  const read = () => Deno.readTextFileSync(`${built}/${name}`);
  if (name.endsWith(".css")) problems.push(...styleProblems(name, read()));
  if (name.endsWith(".js")) {
    problems.push(...syntaxProblems(name, read(), IN_ES5.includes(name) ? 5 : 2020));
  }
}
if (problems.length) {
  console.error(`${problems.join("\n")}\nDo without it, or see web/checks/compat/excused.ts.`);
  Deno.exit(1);
}
