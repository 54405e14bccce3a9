import type { ComponentChildren } from "preact";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";

interface Props {
  children?: ComponentChildren;
  /** What the button says, where resuming does more than start the clock. */
  action?: string;
  onResume?(): void;
}

export function Paused({ children, action = t("pause.resume"), onResume }: Props) {
  const { pause, mayPutRight, isClass, you, nameOf, send } = useRoomState();
  // A pupil can resume only what a pupil, or an idle table, has paused.
  const isTeachers = isClass && !pause?.by && pause?.cause !== "deserted";
  const resume = () => {
    onResume?.();
    send({ type: "resume" });
  };
  return (
    <>
      <section class="paper notice paused">
        <h1>{t("pause.title")}</h1>
        {pause && pause.cause !== "asked" && <p>{t(`pause.${pause.cause}`)}</p>}
        {pause?.by && <p>{t("pause.by", { name: nameOf(pause.by) })}</p>}
        {isTeachers && pause?.cause === "asked" && <p>{t("class.paused")}</p>}
        {children}
      </section>
      {mayPutRight && (you.host || !isTeachers) && (
        <footer class="actions">
          <Button look="main" icon="play" onClick={resume}>{action}</Button>
        </footer>
      )}
    </>
  );
}
