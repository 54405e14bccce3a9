// A link has brought a key. Anyone can send such a link, so only the owner's is taken unasked.

import { useEffect, useState } from "preact/hooks";
import type { HostView } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { complain, toast } from "../../ui/Toast.tsx";
import { hostView } from "./api.ts";
import { askWith, knownKey, moveKey, setKey } from "./key.ts";

export const holdings = ({ rooms, lists }: HostView) =>
  t("key.holds", { rooms: rooms.length, lists: lists.length });

export function KeyOffer({ offered, onDone }: { offered: string; onDone(): void }) {
  const [views, setViews] = useState<{ theirs: HostView; own?: HostView }>();
  const take = async (own?: HostView) => {
    // The owner's things stay the owner's, whose link can always be printed again.
    const bringsAlong = own && !own.is_empty && !own.is_owner;
    await (bringsAlong ? moveKey((await knownKey())!, offered) : setKey(offered));
  };
  const look = async () => {
    const own = await hostView();
    if (await knownKey() === offered) return onDone();
    const theirs = await askWith<HostView>(offered, "host");
    if (!theirs.is_owner || (own && !own.is_empty)) return setViews({ theirs, own });
    await take(own);
    onDone();
  };
  useEffect(() => void look().catch((error) => (complain(error), onDone())), [offered]);
  if (!views) return null;
  const { theirs, own } = views;
  const accept = () => take(own).then(() => toast(t("key.taken")), complain).then(onDone);
  return (
    <Sheet title={t("key.offer")} onClose={onDone}>
      <p>{t(theirs.is_owner ? "key.offer.owner" : "key.offer.how")}</p>
      <p class="hint">{holdings(theirs)}</p>
      {own?.is_owner
        ? <p class="problem">{t("key.offer.notOwner")}</p>
        : own && !own.is_empty && <p>{t("key.offer.moves")}</p>}
      <Button look="main" icon="key" onClick={accept}>{t("key.offer.take")}</Button>
      <Button onClick={onDone}>{t("cancel")}</Button>
    </Sheet>
  );
}
