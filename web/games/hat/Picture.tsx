/** An upturned hat, with up to three slips in it. */
export function HatShape({ slips }: { slips: number }) {
  const places = ["M42 6h13v24H42z", "M24 13l12-5 9 21-12 4z", "M62 7l12 5-9 21-12-5z"];
  return (
    <>
      <ellipse cx="48" cy="26" rx="33" ry="7" fill="#4b3a6b" />
      {places.slice(0, slips).map((d) => <path key={d} d={d} fill="#fffaf0" />)}
      <path
        d="M15 26c3 5 9 6 13 6l-2 22c12 4 32 4 44 0l-2-22c4 0 10-1 13-6-14 4-52 4-66 0z"
        fill="#2c2140"
      />
      <path d="M28 38c12 2 28 2 40 0" stroke="#f5b431" stroke-width="4" fill="none" />
    </>
  );
}

export const Picture = () => <HatShape slips={3} />;
