import { CEFR_LEVELS, LEVELS, type Settings } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t, tOr } from "../../text/t.ts";
import { Chip, Chips, toggled } from "../../ui/Choices.tsx";

export function WordChoice() {
  const { room, send } = useRoomState();
  const { levels, themes } = room.settings;
  const change = (changes: Partial<Settings>) => send({ type: "configure", changes });
  const named = room.themes
    .map((theme) => ({ theme, name: tOr(`theme.${theme}`, theme) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      <h3>{t("settings.wordsTitle")}</h3>
      <Chips label={t("settings.levels")}>
        {LEVELS.map((level) => (
          <Chip
            key={level}
            on={levels.includes(level)}
            onClick={() => change({ levels: toggled(levels, level) ?? [] })}
          >
            {t(`level.${level}`)}
          </Chip>
        ))}
      </Chips>
      <LearnersLevel />
      <Chips label={t("settings.themes")}>
        <Chip on={!themes} onClick={() => change({ themes: null })}>{t("settings.allThemes")}</Chip>
        {named.map(({ theme, name }) => (
          <Chip
            key={theme}
            on={themes?.includes(theme) ?? false}
            onClick={() => change({ themes: toggled(themes, theme) })}
          >
            {name}
          </Chip>
        ))}
      </Chips>
      <p class="hint" role="status">{t("settings.words", { n: room.words_in_play })}</p>
    </>
  );
}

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
