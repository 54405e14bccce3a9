/** Nothing, if the browser refuses by throwing, as Safari does for an address that it blocks. */
export function newSocket(url: string): WebSocket | undefined {
  try {
    return new WebSocket(url);
  } catch {
    return undefined;
  }
}
