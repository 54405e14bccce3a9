import { useEffect, useState } from "preact/hooks";
import { spacedCode } from "../../device/route.ts";
import type { Link } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { linksTo } from "../../transport/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips } from "../../ui/Choices.tsx";
import { useHasLasted } from "../../ui/hooks.ts";
import { Send } from "./Send.tsx";

const NOBODY_CAME_MS = 30_000;
// The host may fix the Wi-Fi while looking at this, which changes the address.
const REFRESH_MS = 10_000;
const CAUSES = ["invite.wifi", "invite.firewall", "invite.vpn", "invite.apart"] as const;

export function useLinks(): Link[] {
  const { room, isLive } = useRoomState();
  const [links, setLinks] = useState<Link[]>([]);
  useEffect(() => {
    if (!isLive) return;
    const load = () => linksTo(room.code).then(setLinks, () => {});
    const timer = setInterval(load, REFRESH_MS);
    load();
    return () => clearInterval(timer);
  }, [room.code, isLive]);
  return links;
}

export function Qr({ link }: { link?: Link }) {
  return link
    ? <img class="qr" src={link.qr} alt={t("invite.qr", { url: link.url })} />
    : <div class="qr" />;
}

export function Invite() {
  const { room, you, isScreen, send } = useRoomState();
  const links = useLinks();
  const [chosen, setChosen] = useState<string>();
  const link = links.find((each) => each.url === chosen) ?? links[0];
  const hasGuests = room.players.some((player) => !player.host && !you.players.includes(player.id));
  const hasWaited = useHasLasted(hasGuests, NOBODY_CAME_MS);
  const url = new URL(link?.url ?? location.href);
  // The causes are those of a home network.
  const isOnInternet = url.protocol === "https:" && !url.port;
  return (
    <div class="invite">
      <h2>{t("invite.title")}</h2>
      <Qr link={link} />
      <p>
        {link && (
          <a href={link.url}>
            {t("invite.or", { address: url.host + url.pathname.replace(/\/[^/]*$/, "") })}
          </a>
        )}
      </p>
      <p class="code">{spacedCode(room.code)}</p>
      {link && !isScreen && <Send url={link.url} />}
      {room.locked && <p class="problem">{t("lock.on")}</p>}
      {room.locked && you.host && (
        <Button
          icon="lock"
          onClick={() => send({ type: "lock", locked: false })}
        >
          {t("lock.off")}
        </Button>
      )}
      {link && !link.reachable && <p class="problem">{t("invite.alone")}</p>}
      <details open={hasWaited && !hasGuests} hidden={room.locked || isOnInternet}>
        <summary>{t("invite.help")}</summary>
        <ul>
          {CAUSES.map((cause) => <li key={cause}>{t(cause, { port: url.port || "80" })}</li>)}
        </ul>
        {links.length > 1 && (
          <Chips label={t("invite.others")}>
            {links.map((each) => (
              <Chip
                key={each.url}
                on={each === link}
                onClick={() => setChosen(each.url)}
              >
                {new URL(each.url).hostname}
              </Chip>
            ))}
          </Chips>
        )}
      </details>
    </div>
  );
}
