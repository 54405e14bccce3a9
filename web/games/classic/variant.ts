// Alias's screens also serve Together and Pairs. This is how the three differ.

import type { ComponentType } from "preact";
import type { ClassicHouseRules, ClassicView, Settings } from "../../protocol.ts";
import type { GameParts, RoomState } from "../../room/state.ts";

export interface Variant {
  /** How many turns the whole game has, if one pawn needs `own` to reach Finish. */
  turnsInAll(own: number, settings: Settings, players: number): number;
  /** House rules that it alone has: their controls, and a few words on each. */
  OwnRules?: ComponentType<RulesProps>;
  describeOwn?(rules: ClassicHouseRules): string[];
  /** In place of whose turn it is. */
  turnTitle?(game: ClassicView): string;
  /** Under the verdict, at the end. */
  Result?: ComponentType;
}

export interface RulesProps {
  rules: ClassicHouseRules;
  change(changes: Partial<ClassicHouseRules>): void;
}

export interface AliasParts extends GameParts {
  variant: Variant;
}

export const variantOf = (state: RoomState): Variant => (state.parts as AliasParts).variant;
