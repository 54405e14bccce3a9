import { useEffect, useRef, useState } from "preact/hooks";

const SHOWN_MS = 4500;

let show: (notice: { text: string }) => void = () => {};

export function toast(text: string): void {
  show({ text });
}

export const complain = (error: Error): void => toast(error.message);

export function Toast() {
  const [notice, setNotice] = useState<{ text: string }>();
  const element = useRef<HTMLParagraphElement>(null);
  show = setNotice;
  // What was said on one screen may be untrue on the next.
  useEffect(() => addEventListener("popstate", () => setNotice(undefined)), []);
  useEffect(() => {
    if (!notice) return;
    // Only a popover can rise above an open sheet. Older browsers show it underneath.
    element.current?.togglePopover?.(true);
    const timer = setTimeout(() => setNotice(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return notice
    ? <p ref={element} class="toast" role="alert" popover="manual">{notice.text}</p>
    : null;
}
