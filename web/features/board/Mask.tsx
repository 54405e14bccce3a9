/** A robber's mask, 48 units wide about the origin: the sign of stealing. */
export const MASK = "M-24-4C-18-14-6-10 0-7 6-10 18-14 24-4 24 12 8 13 0 4-8 13-24 12-24-4z" +
  "M-17-2c2 7 9 6 12 2-3-5-9-5-12-2zM17-2C15 5 8 4 5 0c3-5 9-5 12-2z";

export function Mask() {
  return (
    <svg class="mask" viewBox="-25 -13 50 26" aria-hidden="true">
      <path d={MASK} />
    </svg>
  );
}
