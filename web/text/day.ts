import { language } from "./t.ts";

/** The date of a time in seconds since 1970. This year's has no year. */
export function day(seconds: number): string {
  const date = new Date(seconds * 1000),
    isThisYear = date.getFullYear() === new Date().getFullYear();
  const year = isThisYear ? undefined : "numeric";
  return date.toLocaleDateString(language(), { day: "numeric", month: "short", year });
}

export const timeOfDay = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleTimeString(language(), { hour: "numeric", minute: "2-digit" });

/** Its time of day if it is today, and otherwise its date. */
export const whenDue = (seconds: number): string =>
  day(seconds) === day(Date.now() / 1000) ? timeOfDay(seconds) : day(seconds);
