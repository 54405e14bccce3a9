// A room is a <fieldset> and a flex container, which Chromium allows from 86. Until then its parent
// takes over its box, as .room-frame in screens/room/room.css.

import { distanceIn } from "./measure.ts";

const SPREAD = "display:flex;flex-direction:column;justify-content:space-between;height:50px";

export function supplyFlexFieldset(): void {
  if (distanceIn("fieldset", SPREAD) > 0) return;
  new MutationObserver(() => {
    const root = document.querySelector("body > div");
    root?.classList.toggle("room-frame", root.querySelector("fieldset.room") !== null);
  }).observe(document.body, { childList: true, subtree: true });
}
