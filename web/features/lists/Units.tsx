import type { ListWord, UnitView } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Chip, Chips, toggled } from "../../ui/Choices.tsx";

interface Props {
  units: UnitView[];
  /** Their places. Null is the whole list. */
  ticked: number[] | null;
  onChange(ticked: number[] | null): unknown;
}

export function UnitChips({ units, ticked, onChange }: Props) {
  if (!units.length) return null;
  return (
    <Chips label={t("own.role.groups")}>
      <Chip on={!ticked} onClick={() => onChange(null)}>{t("own.units.all")}</Chip>
      {units.map(({ name, words }, at) => (
        <Chip
          key={name}
          on={ticked?.includes(at) ?? false}
          onClick={() => onChange(toggled(ticked, at))}
        >
          <bdi>{name}</bdi>
          <small>{words}</small>
        </Chip>
      ))}
    </Chips>
  );
}

/** Those of the room's list, for its host to tick. */
export function Units() {
  const { room: { own_list, settings }, send } = useRoomState();
  return (
    <UnitChips
      units={own_list?.units ?? []}
      ticked={settings.units}
      onChange={(units) => send({ type: "configure", changes: { units } })}
    />
  );
}

export function unitsOf(words: ListWord[]): UnitView[] {
  const counts = new Map<string, number>();
  for (const name of words.flatMap((entry) => entry.groups ?? [])) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, words]) => ({ name, words }));
}
