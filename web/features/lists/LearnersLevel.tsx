import { CEFR_LEVELS } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Chip, Chips, toggled } from "../../ui/Choices.tsx";

export function LearnersLevel() {
  const { room: { settings: { cefr } }, send } = useRoomState();
  const change = (next: typeof cefr) => send({ type: "configure", changes: { cefr: next } });
  return (
    <Chips label={t("settings.cefr")}>
      <Chip on={!cefr} onClick={() => change(null)}>{t("settings.cefr.any")}</Chip>
      {CEFR_LEVELS.map((level) => (
        <Chip
          key={level}
          on={cefr?.includes(level) ?? false}
          onClick={() => change(toggled(cefr, level))}
        >
          {level}
        </Chip>
      ))}
    </Chips>
  );
}
