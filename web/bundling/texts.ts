// Which of a catalogue's texts a page has.

const INSTEAD = "pocket:";

/** In the page that has no server, "pocket:KEY" takes the place of KEY. */
export function onPage(text: object, isPocket: boolean): [string, unknown][] {
  const all = Object.entries(text).filter(([key]) => !key.startsWith("paper."));
  if (!isPocket) return all.filter(([key]) => !/^pocket|not_downloaded/.test(key));
  // The catalogue has them last, so they win.
  return Object.entries(
    Object.fromEntries(all.map(([key, each]) => [key.replace(INSTEAD, ""), each])),
  );
}
