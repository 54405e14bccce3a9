// What the page and the engine's worker say to each other.

export type Failure = "unsupported" | "insecure" | "storage" | "newer" | "elsewhere" | "crashed";

/** The worker posts the fields that have changed. */
export interface EngineState {
  isReady?: boolean;
  failure?: Failure;
  /** The bytes still to download, by pack. */
  missing?: Record<string, number>;
  /** A pack that a tap is waiting for. */
  awaited?: string | null;
}

export type Reply = [status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>];

/** On a socket's port, a message's text goes either way. This closes it. */
export interface Closing {
  code?: number;
  reason?: string;
}

export type EngineFunctions = {
  download(packs: string[]): Promise<void>;
  /** Once the packs of the game have been downloaded. */
  start(build: string): Promise<void>;
  request(method: string, url: string, headers: HeadersInit, body: Blob): Promise<Reply>;
  connect(code: string, port: MessagePort): Promise<void>;
  setHidden(isHidden: boolean): Promise<void>;
};
