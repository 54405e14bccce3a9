/** This device's date, or one so many days before it, as in 2027-01-31. */
export function today(daysAgo = 0): string {
  const now = new Date();
  const date = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(date).toISOString().slice(0, 10);
}
