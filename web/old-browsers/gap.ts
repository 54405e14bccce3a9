// `gap` in flex containers, which Chromium has from 84. Until then it computes the value but doesn't
// use it, so margins are worked out from that. A style sheet couldn't do this: it can't see which
// children are hidden or bare text, or which margins are `auto`.

import { distanceIn } from "./measure.ts";

type Side = "top" | "right" | "bottom" | "left";

/** Pixels to add to a margin or a padding. */
interface Change {
  element: Element;
  property: string;
  by: number;
}

const OPPOSITE = { top: "bottom", right: "left", bottom: "top", left: "right" } as const;
// What the styles choose by. `style` is left out, since this file writes it.
const WATCHED = ["class", "hidden", "open", "aria-expanded", "data-phase", "data-teams"];

/** Unlike getComputedStyle's, these keep `auto`, and need no layout. */
const valueOf = (element: Element, property: string): string =>
  String(element.computedStyleMap().get(property));

/** NaN for `auto` and percentages. */
function pixels(element: Element, property: string): number {
  return Number(/^(.+)px$/.exec(valueOf(element, property))?.[1]);
}

function isItem(node: Node): boolean {
  if (!(node instanceof Element)) return node instanceof Text && node.data.trim() !== "";
  return valueOf(node, "display") !== "none" && !/absolute|fixed/.test(valueOf(node, "position"));
}

function itemsOf(container: Element): Node[] {
  const order = (node: Node) => node instanceof Element ? Number(valueOf(node, "order")) : 0;
  // Like bare text, these take no margin from a script, so their neighbours do.
  const [before, after] = ["::before", "::after"].map((part) => {
    const { content, position } = getComputedStyle(container, part);
    return content === "none" || /absolute|fixed/.test(position) ? [] : [new Text()];
  });
  return [...before!, ...[...container.childNodes].filter(isItem), ...after!]
    .sort((a, b) => order(a) - order(b));
}

function margin(node: Node, side: Side, by: number): Change | undefined {
  const property = `margin-${side}`;
  const canGrow = node instanceof Element && !Number.isNaN(pixels(node, property));
  return canGrow ? { element: node, property, by } : undefined;
}

/** The side of an item on which the next one lies. */
function onwardSide(container: Element): Side {
  const direction = valueOf(container, "flex-direction");
  const isUpright = valueOf(container, "writing-mode").startsWith("vertical");
  const side = direction.startsWith("column") === isUpright ? "right" : "bottom";
  return direction.endsWith("reverse") ? OPPOSITE[side] : side;
}

function inOneLine(items: Node[], side: Side, gap: number): (Change | undefined)[] {
  return items.slice(1).map((next, n) =>
    margin(items[n]!, side, gap) ?? margin(next, OPPOSITE[side], gap)
  );
}

/** Any item may end a line, so each has a margin, and the container takes the last one back. */
function wrapped(container: Element, items: Node[], side: Side, gap: number) {
  const property = `padding-${side}`, fromPadding = Math.min(gap, pixels(container, property) || 0);
  const isPainted = valueOf(container, "background-color") !== "rgba(0, 0, 0, 0)";
  // Its parent would get a scroll bar.
  const isLowest = side === "bottom" && !container.nextSibling;
  return [
    ...items.map((item) => margin(item, side, gap)),
    fromPadding ? { element: container, property, by: -fromPadding } : undefined,
    isPainted || isLowest ? undefined : margin(container, side, fromPadding - gap),
  ];
}

function changesFor(container: Element): (Change | undefined)[] {
  if (!valueOf(container, "display").endsWith("flex")) return [];
  const between = pixels(container, "column-gap") || 0, below = pixels(container, "row-gap") || 0;
  const items = between || below ? itemsOf(container) : [];
  if (items.length < 2) return [];
  const side = onwardSide(container), isRow = valueOf(container, "flex-direction").includes("row");
  if (!isRow || valueOf(container, "flex-wrap") === "nowrap") {
    return inOneLine(items, side, isRow ? between : below);
  }
  const across = side === "bottom" ? "left" : "bottom";
  return [...wrapped(container, items, side, between), ...wrapped(container, items, across, below)];
}

const styleOf = ({ element }: Change) => (element as HTMLElement).style;

let applied: Change[] = [];

function space(): void {
  for (const change of applied) styleOf(change).removeProperty(change.property);
  applied = [...document.body.querySelectorAll("*")].flatMap(changesFor)
    .filter((change): change is Change => Boolean(change?.by));
  // All is read before anything is written, or the styles would be worked out again each time.
  const given = applied.map(({ element, property }) => pixels(element, property));
  applied.forEach((change, n) => {
    const style = styleOf(change), sofar = style.getPropertyValue(change.property);
    style.setProperty(change.property, `${(sofar ? parseFloat(sofar) : given[n]!) + change.by}px`);
  });
}

export function supplyFlexGap(): void {
  if (distanceIn("div", "display:flex;flex-direction:column;row-gap:9px") > 0) return;
  if (!("computedStyleMap" in Element.prototype)) return;
  let frame = 0;
  const spaceSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(space);
  };
  new MutationObserver(spaceSoon)
    .observe(document.documentElement, {
      childList: true,
      subtree: true,
      attributeFilter: WATCHED,
    });
  addEventListener("resize", spaceSoon);
}
