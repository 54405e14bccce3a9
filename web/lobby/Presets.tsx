import { BY_THE_BOX, LEVELS } from "../protocol.ts";
import { useHere } from "../room/here.ts";
import { t } from "../text/t.ts";
import { Chip } from "../ui/Choices.tsx";

const { classic: ALIAS } = BY_THE_BOX;
// The discs and the word rules are a table's own, whatever the pace.
const { finish, search_seconds, explain_seconds } = BY_THE_BOX.dice;
const DICE = { finish, search_seconds, explain_seconds };
const BOX = { levels: LEVELS, minutes: null, host_only: false, classic: ALIAS, dice: DICE };
const PRESETS = {
  box: BOX,
  quick: {
    ...BOX,
    classic: { ...ALIAS, finish: 20, turn_seconds: 45, turns: 5 },
    dice: { ...DICE, finish: 7 },
  },
  children: {
    ...BOX,
    levels: ["easy"],
    classic: { ...ALIAS, finish: 20, turn_seconds: 90, free_skips: true, stealing: "off" },
    dice: { finish: 7, search_seconds: 60, explain_seconds: 90 },
  },
  classroom: {
    ...BOX,
    levels: ["easy", "medium"],
    minutes: 20,
    host_only: true,
    classic: { ...ALIAS, finish: 30, equal_turns: true },
    dice: { ...DICE, finish: 10 },
  },
};

/** Whether the settings have all that the preset names. */
function holds(preset: unknown, settings: unknown): boolean {
  if (preset === null || typeof preset !== "object" || Array.isArray(preset)) {
    return String(preset) === String(settings);
  }
  return Object.entries(preset)
    .every(([name, value]) => holds(value, (settings as Record<string, unknown>)[name]));
}

export function Presets() {
  const { room: { settings }, send } = useHere();
  return (
    <div class="chips presets" role="group" aria-label={t("presets")}>
      {Object.entries(PRESETS).map(([name, changes]) => (
        <Chip
          key={name}
          on={holds(changes, settings)}
          onClick={() => send({ type: "configure", changes })}
        >
          {t(`preset.${name as keyof typeof PRESETS}`)}
        </Chip>
      ))}
    </div>
  );
}
