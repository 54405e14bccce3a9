import { COLOURS, type RoomView } from "../../protocol.ts";

// Each colour has a head of its own, for those who can't tell the colours apart.
const HEADS: Record<string, string> = {
  red: "M0-47a11 11 0 100 22 11 11 0 000-22z",
  blue: "M-10-45h20v20h-20z",
  green: "M0-49l13 23h-26z",
  yellow: "M0-50l4.4 8.6 9.6 1.5-6.9 6.8 1.6 9.6L0-28l-8.7 4.5 1.6-9.6-6.9-6.8 9.6-1.5z",
  purple: "M0-50l13 13L0-23l-13-14z",
  orange: "M0-41c5-11 20-2 10 9L0-23l-10-9c-10-11 5-20 10-9z",
  pink: "M-4-49h8v8h8v8h-8v9h-8v-9h-8v-8h8z",
  teal: "M-13-47l7 8 6-10 6 10 7-8-3 22h-20z",
} satisfies Record<RoomView["colours"][string], string>;

/** Stands with its foot at the origin, 50 units tall. */
export function PawnShape({ team }: { team: string }) {
  return (
    <g class="pawn-shape" data-team={team}>
      <ellipse class="shadow" rx="17" ry="5.5" cx="2" cy="1" />
      <path d="M-5-28C-5-15-11-10-14-4c0 8 28 8 28 0C11-10 5-15 5-28z" />
      <path d={HEADS[team]} />
      <path class="shine" d="M-3-20c-1 6-3 10-6 15" />
    </g>
  );
}

export function Pawn({ team }: { team: string }) {
  return (
    <svg class="pawn" viewBox="-19 -53 40 61" aria-hidden="true">
      <PawnShape team={team} />
    </svg>
  );
}

/** In a game's picture. */
export function Standing({ team, x }: { team: string; x: number }) {
  return (
    <g transform={`translate(${x} 54) scale(.7)`}>
      <PawnShape team={team} />
    </g>
  );
}

export function PawnParade() {
  return <div class="parade">{COLOURS.map((team) => <Pawn key={team} team={team} />)}</div>;
}
