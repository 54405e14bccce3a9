import { useState } from "preact/hooks";
import { computerOf } from "../../engine/packs.ts";
import { COLOURS, type PlayerView, STRENGTHS } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t, teamName } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips } from "../../ui/Choices.tsx";
import { Pawn } from "../board/Pawn.tsx";
import { hasDownloaded } from "../pocket/downloads.ts";
import { Progress } from "../pocket/Progress.tsx";

export function AddComputer() {
  const { room: { settings }, facts, send, show } = useRoomState();
  const [team, setTeam] = useState<PlayerView["team"]>();
  const add = async (strength: typeof STRENGTHS[number]) =>
    (!IS_POCKET || await hasDownloaded(computerOf(settings.language))) &&
    await send({ type: "addbot", strength, team }) && show(null);
  return (
    <>
      <p>{t("computer.how")}</p>
      {IS_POCKET && <Progress only={computerOf(settings.language)} />}
      {facts.inTeams && (
        <Chips label={t("player.team")}>
          {COLOURS.slice(0, settings.teams).map((each) => (
            <Chip
              key={each}
              on={each === team}
              onClick={() => setTeam(each === team ? undefined : each)}
            >
              <Pawn team={each} />
              {teamName(each)}
            </Chip>
          ))}
        </Chips>
      )}
      {STRENGTHS.map((strength) => (
        <Button
          key={strength}
          icon="robot"
          onClick={() => add(strength)}
        >
          {t(`strength.${strength}`)}
        </Button>
      ))}
    </>
  );
}
