import { useState } from "preact/hooks";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";

/** Deletes a pupil from a class and from all its results. */
export function ForgetPupil({ id, name, onGone }: { id: string; name: string; onGone(): void }) {
  const { send } = useRoomState();
  const [isAsking, setIsAsking] = useState(false);
  return isAsking
    ? (
      <Confirm
        question={t("class.forget.sure", { name })}
        yes={t("delete")}
        onYes={async () => await send({ type: "forget", player: id }) && onGone()}
        onNo={() => setIsAsking(false)}
      />
    )
    : <Button icon="bin" onClick={() => setIsAsking(true)}>{t("class.forget")}</Button>;
}
