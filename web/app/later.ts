// What most guests never open. It is a file of its own, which ui/later.tsx fetches when needed.

// So that the bundler leaves all the rest in one piece.
import "./main.tsx";

type Exported = typeof import("./later.ts");

declare module "../ui/later.tsx" {
  interface LaterParts extends Exported {}
}

export * from "./later-in-both.ts";
export { Classroom } from "../screens/classroom/Classroom.tsx";
export { ClassJoin } from "../screens/classroom/ClassJoin.tsx";
export { SetHomework } from "../screens/classroom/Homework.tsx";
export { Homework } from "../screens/solo/Homework.tsx";
export { Report } from "../screens/classroom/Report.tsx";
export { Roster } from "../screens/classroom/Roster.tsx";
export { KeyOffer } from "../features/keys/KeyOffer.tsx";
export { KeySheet } from "../features/keys/KeySheet.tsx";
export { Microphone } from "../features/voice/Microphone.tsx";
export { PhoneNumber } from "../features/seats/MoveSeat.tsx";
export { StopServer } from "../features/keys/StopServer.tsx";
export { Print } from "../screens/print/Print.tsx";
