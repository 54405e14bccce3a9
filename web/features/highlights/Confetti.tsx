import { COLOURS } from "../../protocol.ts";

const PIECES = Array.from({ length: 36 }, (_, index) => index);

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((piece) => (
        <i
          key={piece}
          data-team={COLOURS[piece % COLOURS.length]}
          style={{ left: `${piece * 61 % 100}%`, animationDelay: `${piece * 37 % 25 / 10}s` }}
        />
      ))}
    </div>
  );
}
