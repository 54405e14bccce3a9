import { useState } from "preact/hooks";
import { COLOURS, type PlayerView } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t, teamName } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { NameForm } from "../../ui/NameForm.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { toast } from "../../ui/Toast.tsx";

export function TeamSheet({ team, onClose }: { team: PlayerView["team"]; onClose(): void }) {
  const { room: { team_names }, send } = useRoomState();
  const [roll, setRoll] = useState(() => Math.floor(Math.random() * 1000));
  const free = t("naming.funny").split("|").filter((n) => !Object.values(team_names).includes(n));
  const offered = free[roll % free.length]!;
  const rename = async (name: string) => {
    // The server can't know what the colours are called in this language.
    const others = COLOURS.filter((other) => other !== team).map((other) =>
      teamName(other).toLowerCase()
    );
    if (others.includes(name.trim().toLowerCase())) {
      toast(t("naming.taken"));
      return false;
    }
    const done = await send({ type: "nameteam", team, name });
    if (done) onClose();
    return done;
  };
  return (
    <Sheet title={teamName(team)} onClose={onClose}>
      <Button look="main" onClick={() => rename(offered)}>{offered}</Button>
      <Button icon="shuffle" onClick={() => setRoll(roll + 1)}>{t("naming.another")}</Button>
      <NameForm
        label={t("naming.own")}
        action={t("player.rename")}
        initial={team_names[team]}
        onName={rename}
      />
      {team_names[team] && (
        <Button look="quiet" icon="undo" onClick={() => rename("")}>{t(`team.${team}`)}</Button>
      )}
    </Sheet>
  );
}
