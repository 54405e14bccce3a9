import type { RoomView } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Chip, Switch } from "../../ui/Choices.tsx";

export function describeWay({ settings: { typed, strict } }: RoomView): string[] {
  return typed ? [t("way.typed.short"), ...strict ? [t("way.strict.short")] : []] : [];
}

/** Aloud or by typing. */
export function WayToPlay({ withStrict = false }) {
  const { room: { settings }, send } = useRoomState();
  const change = (changes: Partial<typeof settings>) => send({ type: "configure", changes });
  return (
    <div class="choice-row" role="group" aria-label={t("way")}>
      <b>{t("way")}</b>
      <div class="chips">
        <Chip on={!settings.typed} onClick={() => change({ typed: false })}>{t("way.aloud")}</Chip>
        <Chip on={settings.typed} onClick={() => change({ typed: true })}>{t("way.typed")}</Chip>
      </div>
      {settings.typed && <p class="hint">{t("way.typed.how")}</p>}
      {settings.typed && withStrict && (
        <Switch
          label={t("way.strict")}
          on={settings.strict}
          onChange={(strict) => change({ strict })}
        />
      )}
    </div>
  );
}
