// What most guests never open. It is a file of its own, which app/later.tsx fetches when needed.

// So that the bundler leaves all the rest in one piece.
import "./main.tsx";

export { Classroom } from "./class/Classroom.tsx";
export { Report } from "./class/Report.tsx";
export { Help } from "./help/Help.tsx";
export { KeyOffer } from "./host/KeyOffer.tsx";
export { KeySheet } from "./host/KeySheet.tsx";
export { YourRooms } from "./host/YourRooms.tsx";
export { Learnt } from "./lesson/Learnt.tsx";
export { Microphone } from "./voice/Microphone.tsx";
export { OwnWords } from "./words/OwnWords.tsx";
export { JustTheDice } from "./cardboard/JustTheDice.tsx";
export { JustTheTimer } from "./cardboard/JustTheTimer.tsx";
export { Print } from "./cardboard/Print.tsx";
export { Recap } from "./recap/Recap.tsx";
