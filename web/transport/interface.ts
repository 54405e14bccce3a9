// A way to a server, or to the engine in a phone. Paths are those of docs/protocol.md, after "api/".

export type Socket = Pick<
  WebSocket,
  "send" | "close" | "readyState" | "bufferedAmount" | "onopen" | "onmessage" | "onclose"
>;

export interface Transport {
  request(path: string, init?: RequestInit): Promise<Response>;
  /** Nothing, if the browser refuses by throwing, as Safari does for an address that it blocks. */
  openSocket(path: string): Socket | undefined;
}
