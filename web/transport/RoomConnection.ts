// The socket to a room. It comes back by itself, and sends again whatever wasn't answered:
// the server knows a repeat by its id.

import {
  type Ask,
  type Command,
  type Hello,
  NO_SUCH_ROOM,
  type Outgoing,
  type Refusal,
  type Ruling,
  TURNED_AWAY,
  type Update,
  type Welcome,
} from "../protocol.ts";
import type { Socket } from "./interface.ts";
import { transport } from "./transport.ts";
import { completed } from "./updates.ts";

const REASONS = [
  "store_down",
  "damaged",
  "server_full",
  "room_crowded",
  "wrong_codes",
  "not_downloaded",
] as const;

export type Trouble = "away" | "blocked" | typeof REASONS[number];
export type Status = "connecting" | "live" | "no_room" | "deleted" | Trouble;
export type Request = Command extends infer C ? C extends Command ? Omit<C, "id"> : never : never;

/** Gets a refusal's code and text, and returns true if it has dealt with it. */
export type OnRefusal = (code: string, text: string, details: Refusal["details"]) => boolean;

export interface Listener {
  hello(): Omit<Hello, "type">;
  welcomed(welcome: Welcome): void;
  /** With all its fields, whichever the server left out. */
  updated(update: Update): void;
  refused(refusal: Refusal, onRefusal?: OnRefusal): void;
  changed(status: Status): void;
}

const QUIET_MS = 4000;
const ANSWER_MS = 3000;
const CONNECT_MS = 6000;
const LONGEST_WAIT_MS = 1500;
const TURNED_AWAY_MS = 4000;
const WAKINGS = ["visibilitychange", "online", "offline", "pageshow"];

export class RoomConnection {
  private socket?: Socket;
  private status: Status = "connecting";
  private unanswered = new Map<
    string,
    { text: string; settle(reply: Outgoing): void; onRefusal?: OnRefusal }
  >();
  private clock = { now: 0, heard: 0 };
  private latest?: Update;
  private failures = 0;
  /** Sockets in a row that brought nothing, though the server answered plain requests. */
  private blocked = 0;
  private hasHeard = false;
  private isSaving = true;
  private isWaiting = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private code: string, private listener: Listener) {}

  open(): void {
    for (const waking of WAKINGS) addEventListener(waking, this.wake);
    this.connect();
  }

  close(): void {
    for (const waking of WAKINGS) removeEventListener(waking, this.wake);
    this.hangUp();
  }

  /** Seconds on the room's clock: the server's figure, and never this device's time of day. */
  now(isPaused: boolean): number {
    const stands = isPaused || !this.isSaving;
    return this.clock.now + (stands ? 0 : (performance.now() - this.clock.heard) / 1000);
  }

  /** Resolves to whether it was done. */
  async send(request: Request, onRefusal?: OnRefusal): Promise<boolean> {
    return (await this.request(request, onRefusal))?.type === "done";
  }

  /** So that the server can time the round trip. */
  saw(moment: number): void {
    if (this.status === "live") this.ask(JSON.stringify({ type: "ping", saw: moment }));
  }

  async askReferee(
    question: Omit<Ask, "id" | "type">,
    onRefusal?: OnRefusal,
  ): Promise<Ruling | undefined> {
    const reply = await this.request({ type: "ask", ...question }, onRefusal);
    return reply?.type === "answer" ? reply.ruling : undefined;
  }

  private request(request: object, onRefusal?: OnRefusal): Promise<Outgoing | undefined> {
    if (this.status !== "live") return Promise.resolve(undefined);
    // crypto.randomUUID is missing on plain HTTP.
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
    const text = JSON.stringify({ ...request, id });
    this.ask(text);
    return new Promise((settle) => this.unanswered.set(id, { text, settle, onRefusal }));
  }

  connect = (): void => {
    this.hangUp();
    const socket = this.socket = transport.openSocket(`rooms/${this.code}/socket`);
    this.hasHeard = false;
    if (!socket) return this.lose();
    const greet = () => {
      socket.send(JSON.stringify({ type: "hello", ...this.listener.hello() }));
      for (const { text } of this.unanswered.values()) socket.send(text);
    };
    if (socket.readyState === WebSocket.OPEN) greet();
    else socket.onopen = greet;
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = ({ code, reason }) => {
      if (code === NO_SUCH_ROOM) this.giveUp(reason);
      else if (code === TURNED_AWAY) this.waitOutside(reason);
      else this.lose();
    };
    this.isWaiting = this.isSaving = true;
    this.loseAfter(CONNECT_MS);
  };

  private receive(message: Outgoing): void {
    this.isWaiting = false;
    this.hasHeard = true;
    this.after(QUIET_MS, this.ping);
    // The turn will be given back the time for which nothing could be saved.
    if ("now" in message && (this.isSaving || message.type === "update")) {
      this.clock = { now: message.now, heard: performance.now() };
    }
    if (message.type === "welcome") this.listener.welcomed(message);
    if (message.type === "saving") this.isSaving = message.works;
    if (message.type === "refusal") {
      this.listener.refused(message, this.unanswered.get(message.id ?? "")?.onRefusal);
    }
    if (message.type === "update") {
      this.failures = this.blocked = 0;
      this.listener.updated(this.latest = completed(message, this.latest));
      this.become(this.isSaving ? "live" : "store_down");
    }
    if ("id" in message && message.id) {
      this.unanswered.get(message.id)?.settle(message);
      this.unanswered.delete(message.id);
    }
  }

  /** A socket can die without closing, so silence after a question counts as a loss. */
  private ask(text: string): void {
    this.socket?.send(text);
    if (!this.isWaiting) this.loseAfter(ANSWER_MS);
    this.isWaiting = true;
  }

  private ping = (): void => this.ask(JSON.stringify({ type: "ping" }));

  /** A sleeping phone's socket may be gone, and its monotonic clock stood still. */
  private wake = (): void => {
    if (document.hidden) return;
    if (this.socket && this.hasHeard) this.ping();
    else if (this.status !== "connecting") this.connect();
  };

  private lose = (): void => {
    this.hangUp();
    if (!this.hasHeard) this.lookForBlock();
    // Once could be a server that came back between the two questions.
    this.become(this.blocked >= 2 ? "blocked" : "away");
    const wait = Math.min(LONGEST_WAIT_MS, 100 * 2 ** this.failures++);
    this.after(wait * (0.75 + Math.random() / 2), this.connect);
  };

  private async lookForBlock(): Promise<void> {
    const answers = await transport.request("computer").then(
      (response) => response.ok,
      () => false,
    );
    this.blocked = answers && !this.hasHeard ? this.blocked + 1 : 0;
  }

  private waitOutside(reason: string): void {
    this.hangUp();
    this.become(REASONS.find((each) => each === reason) ?? "away");
    this.after(TURNED_AWAY_MS * (0.5 + Math.random()), this.connect);
  }

  private giveUp(reason: string): void {
    this.close();
    this.become(reason === "deleted" || this.isErasing ? "deleted" : "no_room");
  }

  /** The connection may have been cut between the command and its answer. */
  private get isErasing(): boolean {
    return [...this.unanswered.values()].some(({ text }) => JSON.parse(text).type === "erase");
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  /** The engine in a phone may be busy or downloading, but it is never cut off unannounced. */
  private loseAfter(ms: number): void {
    if (!IS_POCKET) this.after(ms, this.lose);
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }

  private become(status: Status): void {
    if (status !== this.status) this.listener.changed(this.status = status);
  }
}
