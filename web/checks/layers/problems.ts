// What is wrong with the page's imports: one that points up, or a circle of files or of folders.

/** From the top. A file may import from its own layer, and from those after it. */
export const LAYERS = [
  "app",
  "screens",
  "games",
  "features",
  "room",
  "transport",
  "engine",
  "ui",
  "text",
  "device",
  "protocol.ts",
];
// The others fetch the page's or the engine's own files, or run before there is a transport.
const MAY_USE_THE_NETWORK = [
  "transport/toServer.ts",
  "text/language.ts",
  "app/early.ts",
  "engine/",
];

type Graph = Map<string, Set<string>>;

/** `sources` has each file's text, by its path inside web/. */
export function problemsIn(sources: Record<string, string>): string[] {
  const problems: string[] = [], files: Graph = new Map(), folders: Graph = new Map();
  for (const [file, source] of Object.entries(sources)) {
    if (
      /\bfetch\(|new WebSocket\b/.test(source) &&
      !MAY_USE_THE_NETWORK.some((path) => file.startsWith(path))
    ) {
      problems.push(`${file} uses the network: go through transport/transport.ts`);
    }
    for (const target of importsOf(file, source)) {
      if (layerOf(target) < layerOf(file)) problems.push(`${file} imports ${target}, above it`);
      link(files, file, target);
      link(folders, folderOf(file), folderOf(target));
    }
  }
  const circles = [circleIn(files), circleIn(folders)].flatMap((each) => each?.join(" -> ") ?? []);
  return [...problems, ...circles.map((circle) => `a circle: ${circle}`)];
}

const layerOf = (file: string) => LAYERS.indexOf(file.split("/")[0]!);
const folderOf = (file: string) => file.replace(/\/[^/]+$/, "");

function importsOf(file: string, source: string): string[] {
  return [...source.matchAll(/(?:from|import)[ (]"(\.[^"]+)"/g)]
    .map(([, path]) => new URL(path!, `file:///${file}`).pathname.slice(1));
}

function link(graph: Graph, from: string, to: string): void {
  if (from !== to) graph.set(from, (graph.get(from) ?? new Set<string>()).add(to));
}

function circleIn(graph: Graph): string[] | undefined {
  const done = new Set<string>();
  const search = (path: string[], next: Iterable<string>): string[] | undefined => {
    for (const node of next) {
      if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
      if (done.has(node)) continue;
      const circle = search([...path, node], graph.get(node) ?? []);
      if (circle) return circle;
      done.add(node);
    }
  };
  return search([], graph.keys());
}
