// Versions, by the names that MDN's compatibility data gives the browsers.

export type Versions = Record<"chrome" | "safari_ios", string>;

/** early.ts tells anything older that it is too old. */
export const OLDEST: Versions = { chrome: "79", safari_ios: "15" };

/** The oldest that early.ts doesn't give old.js and old.css. */
export const OLDEST_UNAIDED: Versions = { chrome: "98", safari_ios: "15.4" };

/** These run even in a browser that is too old, to say so. */
export const IN_ES5 = ["early.js", "too-old.js"];
