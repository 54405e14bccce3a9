// Written by tools/protocol_types.py from the Python types. Don't edit it.

export const COLOURS = ["red", "blue", "green", "yellow", "purple", "orange"] as const;
export const LEVELS = ["easy", "medium", "hard"] as const;
export const MAX_FINISH = 200 as const;
export const MAX_NAME = 24 as const;
export const MAX_TURN_SECONDS = 3600 as const;
export const MIN_PLAYERS = 2 as const;
export const MIN_TEAMS = 2 as const;
export const NO_SUCH_ROOM = 4404 as const;
export const STEALING_CARDS = 6 as const;

export type Incoming = Hello | Ping | Join | Rename | Move | Remove | Leave | Promote | Shuffle | Configure | Start | End | Pause | Resume | Play;

export type Command = Join | Rename | Move | Remove | Leave | Promote | Shuffle | Configure | Start | End | Pause | Resume | Play;

export type Outgoing = Welcome | Update | Pong | Done | Refusal;

export type GameView = ClassicView;

export type ClassicActions = {
  choose: Choose;
  ready: Ready;
  correct: Correct;
  skip: Skip;
  mistake: Mistake;
  amend: Amend;
  confirm: Confirm;
  undo: Undo;
  reopen: Reopen;
  hand_over: HandOver;
  pass: Pass;
};

export interface Hello {
  type: "hello";
  token?: string | null;
}

export interface Ping {
  type: "ping";
}

export interface Join {
  type: "join";
  id: string;
  name: string;
  team?: "blue" | "green" | "orange" | "purple" | "red" | "yellow" | null;
}

export interface Rename {
  type: "rename";
  id: string;
  player: string;
  name: string;
}

export interface Move {
  type: "move";
  id: string;
  player: string;
  team: "blue" | "green" | "orange" | "purple" | "red" | "yellow";
}

export interface Remove {
  type: "remove";
  id: string;
  player: string;
}

export interface Leave {
  type: "leave";
  id: string;
}

export interface Promote {
  type: "promote";
  id: string;
  player: string;
}

export interface Shuffle {
  type: "shuffle";
  id: string;
}

export interface Configure {
  type: "configure";
  id: string;
  changes: Record<string, unknown>;
}

export interface Start {
  type: "start";
  id: string;
}

export interface End {
  type: "end";
  id: string;
}

export interface Pause {
  type: "pause";
  id: string;
}

export interface Resume {
  type: "resume";
  id: string;
}

export interface Play {
  type: "play";
  id: string;
  about: number;
  do: string;
  fields: Record<string, unknown>;
}

export interface Welcome {
  type: "welcome";
  token: string;
  build: string;
}

export interface PauseView {
  by: string | null;
  interrupted: boolean;
}

export interface You {
  players: Array<string>;
  host: boolean;
  secrets: Record<string, string>;
}

export interface PlayerView {
  id: string;
  name: string;
  team: "blue" | "green" | "orange" | "purple" | "red" | "yellow";
  away: boolean;
  host: boolean;
}

export interface HouseRules {
  finish: number;
  dark_spaces: Array<number> | null;
  turn_seconds: number;
  free_skips: boolean;
  open_word: boolean;
  foreign_languages: boolean;
  stealing: "at_once" | "next_turn" | "off";
  equal_turns: boolean;
}

export interface Settings {
  game: "classic";
  teams: number;
  language: string;
  levels: Array<"easy" | "hard" | "medium">;
  themes: Array<string> | null;
  classic: HouseRules;
}

export interface RoomView {
  code: string;
  players: Array<PlayerView>;
  settings: Settings;
  themes: Array<string>;
  words_in_play: number;
  unready: string | null;
}

export interface Update {
  type: "update";
  seq: number;
  moment: number;
  now: number;
  pause: PauseView | null;
  game: unknown;
  you: You;
  room?: RoomView;
}

export interface Pong {
  type: "pong";
  now: number;
}

export interface Done {
  type: "done";
  id: string;
}

export interface Refusal {
  type: "refusal";
  id: string | null;
  code: string;
  error: string;
}

export interface PawnView {
  team: string;
  position: number;
  next_explainer: string | null;
  owed_stealing: boolean;
  landing: number;
}

export interface Timer {
  left: number;
  ends: number | null;
}

export interface CardView {
  word: string | null;
  mark: "correct" | "mistake" | "skip" | null;
  team: string | null;
  open: boolean;
  steps: number;
  amended_by: string | null;
}

export interface TurnView {
  team: string;
  explainer: string | null;
  number: number | null;
  stealing: boolean;
  timer: Timer | null;
  cards: Array<CardView>;
  hand: number | null;
  steps: number;
}

export interface ClassicView {
  game: "classic";
  phase: "choosing" | "explaining" | "finished" | "open" | "ready" | "review" | "stealing";
  turns_begun: number;
  finish: number;
  dark_spaces: Array<number>;
  pawns: Array<PawnView>;
  turn: TurnView;
  last_turn: TurnView | null;
  earns_stealing: boolean;
  short: boolean;
  winners: Array<string>;
  winning_players: Array<string>;
  undo: "number" | "turn" | "word" | null;
  undoers: Array<string>;
  reopen: string | null;
}

export interface NewRoom {
  settings?: Record<string, unknown>;
  players?: Array<string>;
}

export interface Link {
  url: string;
  qr: string;
  reachable: boolean;
}

export interface Choose {
  by: string | null;
  number: number;
}

export interface Ready {
  by: string;
}

export interface Correct {
  by: string;
  team?: string | null;
}

export interface Skip {
  by: string;
}

export interface Mistake {
  by: string;
}

export interface Amend {
  by: string | null;
  card: number;
  to: "correct" | "mistake" | "skip";
  team?: string | null;
}

export interface Confirm {
  by: string | null;
}

export interface Undo {
  by: string | null;
}

export interface Reopen {
  by: string | null;
}

export interface HandOver {
  by: string | null;
  to: string;
}

export interface Pass {
  by: string | null;
}
