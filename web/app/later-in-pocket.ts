// It takes the place of later.ts in the page that has no server.

// So that the bundler leaves all the rest in one piece.
import "./main.tsx";

type Exported = typeof import("./later-in-pocket.ts");

declare module "../ui/later.tsx" {
  interface LaterParts extends Exported {}
}

export * from "./later-in-both.ts";
export { DeviceSheet } from "../features/pocket/DeviceSheet.tsx";
export { HowToHost } from "../features/pocket/HowToHost.tsx";
export { PrintInPocket } from "../screens/print/PrintInPocket.tsx";
