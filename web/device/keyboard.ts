// A phone's keyboard covers the page without resizing it, so the room fits itself to what is left.

const CRAMPED_PX = 500;

export function followKeyboard(): () => void {
  const { style, classList } = document.documentElement;
  const fit = () => {
    // Pinching shrinks the visual viewport too.
    if (!visualViewport || visualViewport.scale > 1.01) return;
    style.setProperty("--visible", `${visualViewport.height}px`);
    style.setProperty("--above", `${visualViewport.offsetTop}px`);
    // Not judged again when the focus moves, or the page would shift under a tapping finger.
    const isTyping = document.activeElement instanceof HTMLInputElement;
    classList.toggle("cramped", isTyping && visualViewport.height < CRAMPED_PX);
  };
  const stop = new AbortController();
  for (const change of ["resize", "scroll"]) visualViewport?.addEventListener(change, fit, stop);
  return () => stop.abort();
}
