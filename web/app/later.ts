// What most guests never open. It is a file of its own, which ui/later.tsx fetches when needed.

// So that the bundler leaves all the rest in one piece.
import "./main.tsx";

type Exported = typeof import("./later.ts");

declare module "../ui/later.tsx" {
  interface LaterParts extends Exported {}
}

export { Classroom } from "../screens/classroom/Classroom.tsx";
export { Report } from "../screens/classroom/Report.tsx";
export { Help } from "../screens/help/Help.tsx";
export { KeyOffer } from "../features/keys/KeyOffer.tsx";
export { KeySheet } from "../features/keys/KeySheet.tsx";
export { YourRooms } from "../features/keys/YourRooms.tsx";
export { Learnt } from "../features/lesson/Learnt.tsx";
export { Microphone } from "../features/voice/Microphone.tsx";
export { OwnWords } from "../features/lists/OwnWords.tsx";
export { JustTheDice } from "../screens/dice-and-timer/JustTheDice.tsx";
export { JustTheTimer } from "../screens/dice-and-timer/JustTheTimer.tsx";
export { Print } from "../screens/print/Print.tsx";
export { Recap } from "../features/highlights/Recap.tsx";
export { Hat } from "../features/lists/Hat.tsx";
export { WholeHat } from "../features/lists/WholeHat.tsx";
export { Learners } from "../features/lesson/Learners.tsx";
export { PhoneNumber } from "../features/seats/MoveSeat.tsx";
export { Allowed } from "../features/chat/WasThatAllowed.tsx";
export { PlayerSheet } from "../features/seats/PlayerSheet.tsx";
export {
  ConfirmDelete,
  ConfirmEnd,
  ConfirmLastRound,
  ConfirmLeave,
} from "../screens/room/Confirmations.tsx";
