import { useState } from "preact/hooks";
import type { PlayerView } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t, teamName } from "../../text/t.ts";
import type { Request } from "../../transport/RoomConnection.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips } from "../../ui/Choices.tsx";
import { NameForm } from "../../ui/NameForm.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Pawn } from "../board/Pawn.tsx";
import { OwnLanguage } from "../lesson/Learners.tsx";
import { FaceChoice } from "./FaceChoice.tsx";
import { ForgetPupil } from "./ForgetPupil.tsx";
import { useHeldName } from "./heldName.ts";
import { MoveSeat } from "./MoveSeat.tsx";
import { TableChoice } from "./TableChoice.tsx";

interface Props {
  player: PlayerView;
  teams: PlayerView["team"][];
  onClose(): void;
}

export function PlayerSheet({ player: seat, teams, onClose }: Props) {
  const { id: player, name, team, muted } = seat;
  const { room, facts, typed, you, isClass, visited, send } = useRoomState();
  const [isSure, setIsSure] = useState(false);
  const [isMoving, setIsMoving] = useState(false);
  const change = async (request: Request) => {
    const done = await send(request);
    if (done) onClose();
    return done;
  };
  const tellIfHeld = useHeldName();
  const isOthers = you.host && !seat.bot && !you.players.includes(player);
  const removeAndLock = async () =>
    await send({ type: "lock", locked: true }) && change({ type: "remove", player });
  if (isMoving) {
    return (
      <Sheet title={name} onClose={onClose}>
        <MoveSeat player={player} onMoved={onClose} />
      </Sheet>
    );
  }
  return (
    <Sheet title={name} onClose={onClose}>
      <NameForm
        label={t("player.name")}
        action={t("player.rename")}
        initial={name}
        onName={(name) => change({ type: "rename", player, name }).then(tellIfHeld)}
      />
      {!seat.bot && <FaceChoice player={seat} />}
      {isClass && you.host && !visited && <TableChoice pupil={seat} onMoved={onClose} />}
      {room.settings.learning && <OwnLanguage player={seat} />}
      {you.host && !seat.bot && facts.hasCards && (
        <Chips label={t("cards")}>
          {([null, "easy", "pictures"] as const).map((cards) => (
            <Chip
              key={cards}
              on={seat.cards === cards}
              onClick={() => send({ type: "ease", player, cards })}
            >
              {t(`cards.${cards ?? "same"}`)}
            </Chip>
          ))}
        </Chips>
      )}
      {teams.length > 0 && (
        <Chips label={t("player.team")}>
          {teams.map((each) => (
            <Chip
              key={each}
              on={each === team}
              onClick={() => change({ type: "move", player, team: each })}
            >
              <Pawn team={each} />
              {teamName(each)}
            </Chip>
          ))}
        </Chips>
      )}
      {you.host && typed && !seat.bot && (muted || !you.players.includes(player)) && (
        <Button onClick={() => change({ type: "mute", player, muted: !muted })}>
          {t(muted ? "player.unmute" : "player.mute")}
        </Button>
      )}
      {!seat.bot && !isSure && (
        <Button
          icon={seat.out ? "play" : "pause"}
          onClick={() => change({ type: "stepout", player, out: !seat.out })}
        >
          {t(seat.out ? "out.in" : "out.sit")}
        </Button>
      )}
      {isOthers && !isSure && !isClass && (
        <Button onClick={() => change({ type: "promote", player })}>{t("player.promote")}</Button>
      )}
      {!IS_POCKET && you.host && !seat.bot && !isSure && (
        <Button
          icon="phone"
          onClick={() => setIsMoving(true)}
        >
          {t("reseat")}
        </Button>
      )}
      {isSure && isOthers && !room.locked && (
        <Button icon="lock" onClick={removeAndLock}>{t("lock.remove")}</Button>
      )}
      {isSure && (
        <Button look="bad" onClick={() => change({ type: "remove", player })}>
          {t("player.remove.sure", { name })}
        </Button>
      )}
      {isSure && isClass && isOthers && <ForgetPupil id={player} name={name} onGone={onClose} />}
      <Button icon={isSure ? undefined : "leave"} onClick={() => setIsSure(!isSure)}>
        {t(isSure ? "cancel" : "player.remove")}
      </Button>
    </Sheet>
  );
}
