// All that the page needs to know about a game, whichever it is. games/all.ts lists them.

import type { ComponentType } from "preact";
import type { GameName, RoomView, Settings, TalkLine } from "../protocol.ts";
import type { Key } from "../text/t.ts";
import type { IconName } from "../ui/Icon.tsx";
import type { Scene } from "./scene.ts";

type Topic<K = Key> = K extends `help.${infer Name}.title` ? Name : never;
export type HelpTopic = [topic: Topic, picture: IconName | "pawn" | "mask"];

export type PresetName = "box" | "quick" | "children" | "classroom";

export interface Piece {
  /** As the game knows it: a team, or a player. */
  id: string;
  colour: string;
  name: string;
  /** Who plays it, where that isn't its name. */
  players?: string;
  position: number;
  isActive: boolean;
}

/** `State` is always `RoomState`, which can't be imported here because it holds one of these. */
export interface GamePartsFor<State> {
  Screen: ComponentType;
  /** Its screen isn't in the first load. */
  isLater?: boolean;
  /** For its tile: shapes for an SVG of 96 by 60. */
  Picture: ComponentType;
  /** Who sits where: in the lobby, and in the menu during a game. */
  Seats: ComponentType;
  /** Its part of the menu, during a game. */
  Tools: ComponentType;
  Settings: ComponentType;
  help: HelpTopic[];
  /** What each preset does to its house rules. */
  presets: Record<PresetName, object>;
  /** The settings in a few words each. */
  describe(room: RoomView): string[];
  /** About how long it takes so many players. */
  seconds(settings: Settings, players: number): number;
  /** Says that the last round has been called. */
  lastRound: Key;
  /** The action that ends a wait for a player who has gone, if that phase has one. */
  wayOn(phase: string): string | undefined;
  /** In place of the winners' names, in a game that isn't won against anyone. */
  verdict?(isWon: boolean): string;
  /** Those that "Was that allowed?" offers, the latest first. */
  endedWords(state: State): string[];
  /** What was typed about the last word to end. */
  lastTalk(state: State): TalkLine[];
  piecesOf(state: State): Piece[];
  sceneOf(state: State): Scene;
}

export type GamesFor<State> = Record<GameName, GamePartsFor<State>>;
