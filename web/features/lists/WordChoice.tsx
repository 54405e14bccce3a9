import { LEVELS, type Settings } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t, tOr } from "../../text/t.ts";
import { Chip, Chips } from "../../ui/Choices.tsx";

function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

export function WordChoice() {
  const { room, send } = useRoomState();
  const { levels, themes } = room.settings;
  const change = (changes: Partial<Settings>) => send({ type: "configure", changes });
  const toggleTheme = (theme: string) => {
    const chosen = toggled(themes ?? [], theme);
    change({ themes: chosen.length ? chosen : null });
  };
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
            onClick={() => change({ levels: toggled(levels, level) })}
          >
            {t(`level.${level}`)}
          </Chip>
        ))}
      </Chips>
      <Chips label={t("settings.themes")}>
        <Chip on={!themes} onClick={() => change({ themes: null })}>{t("settings.allThemes")}</Chip>
        {named.map(({ theme, name }) => (
          <Chip
            key={theme}
            on={themes?.includes(theme) ?? false}
            onClick={() => toggleTheme(theme)}
          >
            {name}
          </Chip>
        ))}
      </Chips>
      <p class="hint" role="status">{t("settings.words", { n: room.words_in_play })}</p>
    </>
  );
}
