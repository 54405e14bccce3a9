import { RuleSwitches } from "../../features/settings/RuleSwitches.tsx";
import {
  type FishbowlHouseRules,
  MAX_TURN_SECONDS,
  MAX_WORDS_EACH,
  ROUND_KINDS,
} from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Chip, Chips, Stepper } from "../../ui/Choices.tsx";

export function HouseRules() {
  const { room, game, send } = useRoomState(), rules = room.settings.fishbowl;
  const change = (fishbowl: Partial<FishbowlHouseRules>) =>
    send({ type: "configure", changes: { fishbowl } });
  return (
    <>
      <h3>{t("rules.title")}</h3>
      <Stepper
        label={t("rules.seconds")}
        value={rules.turn_seconds}
        step={15}
        most={MAX_TURN_SECONDS}
        onChange={(turn_seconds) => change({ turn_seconds })}
      />
      {!game && (
        <>
          <Stepper
            label={t("rules.words_each")}
            value={rules.words_each}
            step={1}
            most={MAX_WORDS_EACH}
            onChange={(words_each) => change({ words_each })}
          />
          <Chips label={t("rules.rounds")}>
            {ROUND_KINDS.map((kind) => {
              const rounds = ROUND_KINDS.filter((k) => rules.rounds.includes(k) !== (k === kind));
              return (
                <Chip
                  key={kind}
                  on={rules.rounds.includes(kind)}
                  onClick={() => rounds.length && change({ rounds })}
                >
                  {t(`round.${kind}`)}
                </Chip>
              );
            })}
          </Chips>
        </>
      )}
      <RuleSwitches names={["foreign_languages"]} rules={rules} onChange={change} />
    </>
  );
}
