import { LearntButton } from "../../features/lesson/LearntButton.tsx";
import { useRoomState } from "../../room/state.ts";
import { later } from "../../ui/later.tsx";

const Learners = later("Learners");
const WholeHat = later("WholeHat");
const Hat = later("Hat");

/** What each player has to say about the words: their language, and what goes in the hat. */
export function OwnPart() {
  const { room, you, mine, facts, hasHat, isScreen } = useRoomState();
  return (
    <>
      {facts.hasCards && room.settings.learning && <Learners />}
      {hasHat && (you.host && !mine.length ? <WholeHat /> : <Hat />)}
      {!isScreen && <LearntButton />}
    </>
  );
}
