import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { followKeyboard } from "../../device/keyboard.ts";
import { PawnParade } from "../../features/board/Pawn.tsx";
import { Failure } from "../../features/pocket/Failure.tsx";
import { Progress } from "../../features/pocket/Progress.tsx";
import { Page } from "../../features/show/Page.tsx";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import type { Loaded } from "./useLoaded.ts";

export function Frame({ title, children }: { title: string; children: ComponentChildren }) {
  useEffect(followKeyboard, []);
  return <Page title={title} look="solo">{children}</Page>;
}

/** Until it has come. */
export function Waiting({ trouble, again }: Pick<Loaded<unknown>, "trouble" | "again">) {
  return (
    <div class="stack solo-page">
      <PawnParade />
      {IS_POCKET && <Failure />}
      {trouble
        ? <p class="paper problem" role="alert">{trouble}</p>
        : <p class="loading" role="status">{t("loading")}</p>}
      {IS_POCKET && <Progress />}
      {trouble && <Button icon="undo" onClick={again}>{t("solo.again")}</Button>}
    </div>
  );
}
