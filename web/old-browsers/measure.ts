/** How far down the second of two empty children lies, in an element with this style. */
export function distanceIn(tag: string, style: string): number {
  const parent = document.body.appendChild(document.createElement(tag));
  parent.style.cssText = style;
  const [first, second] = [0, 1].map(() => parent.appendChild(document.createElement("div")));
  const distance = second!.offsetTop - first!.offsetTop;
  parent.remove();
  return distance;
}
