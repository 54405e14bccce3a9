import { Standing } from "../../features/board/Pawn.tsx";

export function Picture() {
  return (
    <>
      <rect x="28" y="4" width="40" height="50" rx="5" fill="#fffaf0" />
      <path d="M36 14h20M36 44h16M36 36h22" stroke="#cbb999" />
      <path d="M36 25h24" stroke-width="5" />
      <Standing team="red" x={16} />
      <Standing team="blue" x={80} />
    </>
  );
}
