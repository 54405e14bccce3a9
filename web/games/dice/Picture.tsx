export function Picture() {
  return (
    <>
      <g transform="rotate(-12 30 30)">
        <rect x="12" y="12" width="34" height="34" rx="7" fill="#fffaf0" />
        <path d="M21 38l8-19 8 19M24 32h10" stroke-width="4" fill="none" />
      </g>
      <g transform="rotate(14 66 34)">
        <rect x="51" y="17" width="32" height="32" rx="7" fill="#f5b431" />
        <path d="M67 23l3 7 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z" />
      </g>
    </>
  );
}
