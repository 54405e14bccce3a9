import type { Transport } from "./interface.ts";

export const toServer: Transport = {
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
