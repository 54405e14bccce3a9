let ruler: CanvasRenderingContext2D | null | undefined;

/** How wide a line must be, in ems, for a text to fit on about two with no word broken. */
export function emsOf(text: string): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = "800 100px Nunito, system-ui, sans-serif";
  const ems = (part: string) => ruler ? ruler.measureText(part).width / 100 : part.length * 0.7;
  return Math.max(ems(text) / 2, ...text.split(" ").map(ems));
}
