// The lobby's three questions.

import { AddComputerButton } from "../../features/computer/Computer.tsx";
import { WordChoice } from "../../features/lists/WordChoice.tsx";
import { WordsRow } from "../../features/lists/WordsRow.tsx";
import { Progress } from "../../features/pocket/Progress.tsx";
import { AddPlayer } from "../../features/seats/Seat.tsx";
import { GameChoice } from "../../features/settings/GameChoice.tsx";
import { Presets } from "../../features/settings/Presets.tsx";
import { Summary } from "../../features/settings/Summary.tsx";
import { WayToPlay } from "../../features/settings/WayToPlay.tsx";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { later } from "../../ui/later.tsx";
import { Offer } from "./Offer.tsx";
import { OwnPart } from "./OwnPart.tsx";

const Units = later("Units");

export function ForHost({ isOneDevice }: { isOneDevice: boolean }) {
  const { room: { settings, own_list }, mine, parts: { Seats }, facts: { hasCards, hasHat } } =
    useRoomState();
  const hasDeck = hasCards && (settings.deck || !(own_list || (settings.hat && !hasHat)));
  return (
    <>
      <h2 class="question" data-number="1">{t("lobby.who")}</h2>
      {mine.length === 0 && <AddPlayer />}
      <Offer />
      <Seats />
      {mine.length > 0 && <AddPlayer />}
      <AddComputerButton />
      <h2 class="question" data-number="2">{t("lobby.game")}</h2>
      <GameChoice />
      <Presets />
      {!isOneDevice && <WayToPlay />}
      <Summary />
      <h2 class="question" data-number="3">{t("lobby.words")}</h2>
      <WordsRow hasCards={hasCards} />
      {hasCards && Boolean(own_list?.units.length) && <Units />}
      {IS_POCKET && <Progress />}
      <OwnPart />
      {hasDeck && <WordChoice />}
    </>
  );
}
