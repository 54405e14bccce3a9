// The games' parts that are fetched only when they are needed. Their parts.ts name them.

export { HouseRules as AliasRules } from "./classic/HouseRules.tsx";
export { Typing as AliasTyping } from "./classic/Typing.tsx";
export { DiceGame } from "./dice/Game.tsx";
export { GiveUpForThem } from "./dice/Guessing.tsx";
export { HouseRules as DiceRules } from "./dice/HouseRules.tsx";
export { HatGame } from "./hat/Game.tsx";
export { HouseRules as HatRules } from "./hat/HouseRules.tsx";
export { TurnTools as HatTools } from "./hat/TurnTools.tsx";
export { Turns } from "./small/Turns.tsx";
