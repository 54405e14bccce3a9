import { SandTimer } from "../../features/board/SandTimer.tsx";
import { Uncover } from "../../features/turns/Cover.tsx";
import { STEALING_CARDS } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Notice } from "./Notice.tsx";
import { useAlias } from "./state.ts";
import { UndoButton } from "./TurnTools.tsx";

/** Stands in for the card until the explainer is the one looking. */
export function Cover({ onTake }: { onTake(): void }) {
  const { game: { turn }, names, rules, isShared } = useAlias();
  return (
    <>
      <Notice>
        <h1>{t(isShared ? "card.cover" : "ready.you", names)}</h1>
        {turn.timer
          ? <SandTimer timer={turn.timer} total={rules.turn_seconds} />
          : <p>{t("stealing.how", { n: STEALING_CARDS })}</p>}
      </Notice>
      <Uncover onTake={onTake}>
        <UndoButton />
      </Uncover>
    </>
  );
}
