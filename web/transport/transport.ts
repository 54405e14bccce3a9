// The page's only way to the server. Paths are those of docs/protocol.md, after "api/".

export type Socket = Pick<
  WebSocket,
  "send" | "close" | "readyState" | "bufferedAmount" | "onopen" | "onmessage" | "onclose"
>;

export interface Transport {
  request(path: string, init?: RequestInit): Promise<Response>;
  /** Nothing, if the browser refuses by throwing, as Safari does for an address that it blocks. */
  openSocket(path: string): Socket | undefined;
}

export const transport: Transport = {
  request: (path, init) => fetch(`api/${path}`, init),
  openSocket(path) {
    const url = new URL(`api/${path}`, location.href).href.replace(/^http/, "ws");
    // app/early.ts may have opened it already.
    const page = globalThis as { earlySocket?: WebSocket }, early = page.earlySocket;
    delete page.earlySocket;
    try {
      return early?.url === url && early.readyState <= early.OPEN ? early : new WebSocket(url);
    } catch {
      return undefined;
    }
  },
};
