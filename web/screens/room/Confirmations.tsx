// The sheets that ask before something that can't be undone.

import { go } from "../../device/route.ts";
import { forgetSeat } from "../../device/storage.ts";
import { useRoomState } from "../../room/state.ts";
import { list, t } from "../../text/t.ts";
import { Confirm } from "../../ui/Confirm.tsx";

export function ConfirmDelete() {
  const { isClass, send } = useRoomState(), what = isClass ? "class" : "room";
  return (
    <Sure
      question={t(`${what}.erase.sure`)}
      yes={t(`${what}.erase`)}
      onYes={() => send({ type: "erase" })}
    />
  );
}

export function ConfirmLastRound() {
  const { send, show } = useRoomState();
  const wind = async () => await send({ type: "wind" }) && show(null);
  return <Sure question={t("ending.sure")} yes={t("ending.call")} onYes={wind} />;
}

export function ConfirmEnd() {
  const { isClass, send, show } = useRoomState();
  return (
    <Sure
      question={t(isClass ? "class.end.sure" : "menu.end.sure")}
      yes={t("menu.end")}
      onYes={async () => await send({ type: "end" }) && show(null)}
    />
  );
}

export function ConfirmLeave() {
  const { send, room, mine } = useRoomState();
  const question = mine.length > 1
    ? t("menu.leave.shared", { names: list(mine.map((player) => player.name)) })
    : t(mine.length ? "menu.leave.sure" : "menu.leave.host");
  const leave = async () => {
    if (!await send({ type: "leave" })) return;
    forgetSeat(room.code);
    go("./");
  };
  return <Sure question={question} yes={t("menu.leave")} onYes={leave} />;
}

function Sure(props: { question: string; yes: string; onYes(): void }) {
  const { show } = useRoomState();
  return <Confirm {...props} onNo={() => show(null)} />;
}
