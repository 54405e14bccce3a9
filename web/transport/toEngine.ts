// The transport of a phone that plays with no server.

import type { Closing } from "../engine/messages.ts";
import { call } from "./engine.ts";
import type { Socket, Transport } from "./interface.ts";

export const toEngine: Transport = {
  async request(path, { method = "GET", headers = {}, body } = {}) {
    const sent = new Blob([body as BlobPart ?? ""]);
    const [status, fields, bytes] = await call("request", method, `/api/${path}`, headers, sent);
    return new Response(bytes, { status, headers: fields });
  },
  openSocket(path) {
    const { port1: port, port2 } = new MessageChannel();
    const socket: Socket = {
      readyState: WebSocket.OPEN,
      bufferedAmount: 0,
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (text) => port.postMessage(text),
      close: () => port.postMessage({} satisfies Closing),
    };
    port.onmessage = ({ data }: MessageEvent<string | Closing>) => {
      const self = socket as WebSocket;
      if (typeof data === "string") self.onmessage?.(new MessageEvent("message", { data }));
      else self.onclose?.(new CloseEvent("close", data));
    };
    call("connect", path.split("/")[1]!, port2).catch(() => {});
    return socket;
  },
};
