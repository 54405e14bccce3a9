// What will be played, and who is coming.

import { useState } from "preact/hooks";
import { AddComputerButton } from "../../features/computer/Computer.tsx";
import { FaceChoice } from "../../features/seats/FaceChoice.tsx";
import { AddPlayer } from "../../features/seats/Seat.tsx";
import { GamePicture } from "../../features/settings/GameChoice.tsx";
import { Summary } from "../../features/settings/Summary.tsx";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { OwnPart } from "./OwnPart.tsx";

// Nobody can scroll a television.
const ROOMY_UP_TO = 12, LEAVES_ROOM = 40;

export function ForGuests() {
  const { room: { settings: { game }, players }, mine, isScreen, parts: { Seats } } =
    useRoomState();
  const [isAdding, setAdding] = useState(false);
  const isRoomy = !isScreen || players.length <= ROOMY_UP_TO;
  return (
    <>
      {(!isScreen || players.length <= LEAVES_ROOM) && (
        <section class="paper programme">
          <GamePicture game={game} />
          <div>
            <h2>{t(`game.${game}`)}</h2>
            {isRoomy && <p>{t(`game.${game}.is`)}</p>}
          </div>
          <Summary />
        </section>
      )}
      {isRoomy && <OwnPart />}
      {!isScreen && <h2 class="question">{t("lobby.coming", { n: players.length })}</h2>}
      <Seats />
      {mine.length === 1 && (
        <section class="paper">
          <FaceChoice player={mine[0]!} />
        </section>
      )}
      <AddComputerButton />
      {!isScreen && (isAdding || mine.length > 1
        ? <AddPlayer />
        : (
          <Button look="quiet" icon="plus" onClick={() => setAdding(true)}>{t("lobby.add")}</Button>
        ))}
    </>
  );
}
