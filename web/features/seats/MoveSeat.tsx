// A seat moves to another phone by that phone's number, so knowing a name is never enough.

import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { NameForm } from "../../ui/NameForm.tsx";

export function PhoneNumber() {
  return (
    <>
      <p>{t("borrow.how")}</p>
      <p class="phone-number code">{useRoomState().number}</p>
    </>
  );
}

export function MoveSeat({ player, onMoved }: { player: string; onMoved(): void }) {
  const { send, nameOf } = useRoomState();
  const move = async (typed: string) => {
    const number = Number(typed.normalize("NFKC").replace(/\D/g, ""));
    const done = await send({ type: "reseat", player, number });
    if (done) onMoved();
    return done;
  };
  return (
    <>
      <p>{t("reseat.how", { name: nameOf(player), button: t("borrow") })}</p>
      <NameForm
        label={t("reseat.number")}
        action={t("reseat.go")}
        most={6}
        isNumber
        isMain
        onName={move}
      />
    </>
  );
}
