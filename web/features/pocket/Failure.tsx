import { t } from "../../text/t.ts";
import { engine } from "../../transport/engine.ts";
import { Button } from "../../ui/Button.tsx";
import { usePocket } from "./usePocket.ts";

/** Why the engine can't run, and the way to try again where that can help. */
export function Failure() {
  usePocket();
  const { failure } = engine;
  if (!failure) return null;
  const isElsewhere = failure === "elsewhere";
  return (
    <section class="paper stack">
      <p class={isElsewhere ? undefined : "problem"} role="alert">{t(`pocket.${failure}`)}</p>
      {failure !== "unsupported" && failure !== "insecure" && (
        <Button
          look="main"
          icon="play"
          onClick={() => location.reload()}
        >
          {t(isElsewhere ? "pocket.here" : "pocket.again")}
        </Button>
      )}
    </section>
  );
}
