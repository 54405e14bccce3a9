// `make lint` runs this in web/.

import { LAYERS, problemsIn } from "./problems.ts";

function filesIn(path: string): string[] {
  if (Deno.statSync(path).isFile) return /(?<!\.test)\.tsx?$/.test(path) ? [path] : [];
  return [...Deno.readDirSync(path)].flatMap(({ name }) => filesIn(`${path}/${name}`));
}

const sources = LAYERS.flatMap(filesIn).map((file) => [file, Deno.readTextFileSync(file)]);
const problems = problemsIn(Object.fromEntries(sources));
if (problems.length) {
  console.error(problems.join("\n"));
  Deno.exit(1);
}
