// The shared screen's show. It is a file of its own, which no phone fetches.

// So that the bundler leaves all the rest in one piece.
import "./main.tsx";
import type { StageParts } from "../features/show/stage.ts";
import { Stage as AnyStage } from "../features/stage/Stage.tsx";
import { ACTS } from "../games/acts.ts";

export { MusicButton } from "../features/stage/MusicButton.tsx";
export const Stage: StageParts["Stage"] = ({ children }) => (
  <AnyStage acts={ACTS}>{children}</AnyStage>
);
