import { Standing } from "../../features/board/Pawn.tsx";

export function TogetherPicture() {
  return (
    <>
      <path d="M60 55V6" />
      <path d="M60 7h26l-7 9 7 9H60z" fill="#f5b431" />
      <Standing team="red" x={36} />
    </>
  );
}

export function PairsPicture() {
  return (
    <>
      <path d="M30 4h22a5 5 0 010 14h-8l-7 6v-6h-7a5 5 0 010-14z" fill="#fffaf0" />
      <Standing team="green" x={15} />
      <Standing team="purple" x={60} />
      <Standing team="orange" x={83} />
    </>
  );
}
