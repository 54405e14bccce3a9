import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { NUMBERS } from "../../protocol.ts";
import { Icon } from "../../ui/Icon.tsx";
import { emsOf } from "../../ui/measure.ts";

const SWIPE_PX = 70;

export type Swipe = "correct" | "skip";
export type Mark = Swipe | "mistake";

interface Props {
  word: string;
  picture: string | null;
  /** The line that the word is on. With none, it is alone on a slip of paper. */
  number?: number;
  /** Which card of the turn it is, so that each has blurs of its own. */
  index?: number;
  stamp?: Mark;
  onSwipe?: (swipe: Swipe) => void;
}

export function Card({ word, picture, number, index = 0, stamp, onSwipe }: Props) {
  const [drag, setDrag] = useState(0);
  const start = useRef<number>(undefined);
  useArrowKeys(onSwipe);
  const letGo = () => {
    start.current = undefined;
    setDrag(0);
  };
  const swipeOf = (distance: number): Swipe | undefined =>
    Math.abs(distance) < SWIPE_PX ? undefined : distance > 0 ? "correct" : "skip";
  const leaning = stamp ?? swipeOf(drag);
  return (
    <div
      class={`card ${leaning ?? ""}`}
      style={{ transform: drag ? `translateX(${drag}px) rotate(${drag / 25}deg)` : "" }}
      onPointerDown={(event) => {
        if (!onSwipe) return;
        start.current = event.clientX;
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) =>
        start.current !== undefined && setDrag(event.clientX - start.current)}
      onPointerUp={(event) => {
        const swipe = swipeOf(event.clientX - (start.current ?? event.clientX));
        letGo();
        if (swipe) onSwipe?.(swipe);
      }}
      onPointerCancel={letGo}
    >
      {picture && (
        <div class="pictured">
          <p class="emoji" aria-hidden="true">{picture}</p>
          <p class="word" translate={false}>{word}</p>
        </div>
      )}
      {!picture && !number && (
        <div class="slip">
          <Word word={word} />
        </div>
      )}
      {!picture && number && NUMBERS.map((line) => (
        <div
          key={line}
          class={line === number ? "line chosen" : "line"}
          aria-hidden={line !== number}
        >
          <b class={`tint-${line % 4}`}>{line}</b>
          {line === number
            ? <Word word={word} />
            : <i style={{ width: `${30 + (line * line * 37 + line * index * 53) % 41}%` }} />}
        </div>
      ))}
      {leaning && (
        <div class="stamp">
          <Icon name={leaning} />
        </div>
      )}
    </div>
  );
}

/** As large as it can be with no word of it broken. */
function Word({ word }: { word: string }) {
  return (
    <div class="fit">
      <p class="word" dir="auto" translate={false} style={{ "--ems": emsOf(word) }}>{word}</p>
    </div>
  );
}

function useArrowKeys(onSwipe: Props["onSwipe"]): void {
  // Not after the paint, or a key in between would be about the card before.
  useLayoutEffect(() => {
    const press = ({ key, repeat, altKey, metaKey }: KeyboardEvent) => {
      if (repeat || altKey || metaKey || document.querySelector("dialog[open]")) return;
      if (key === "ArrowRight") onSwipe?.("correct");
      if (key === "ArrowLeft") onSwipe?.("skip");
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [onSwipe]);
}
