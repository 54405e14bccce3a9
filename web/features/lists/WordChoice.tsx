import { LEVELS, PACKS, type Settings, USUAL_LEVELS } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t, tOr } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { toggled } from "../../ui/Choices.tsx";
import { Drawing, STROKES } from "../../ui/Icon.tsx";
import { mayHaveGrownUps } from "./grownUps.ts";

const PICTURES: Record<string, string> = {
  easy: "M2 20c4-7 16-7 20 0z",
  medium: "M2 20l10-11 10 11z",
  hard: "M2 20L9 3l4 9 3-4 6 12z",
  expert: "M2 20L9 7l4 7 3-3 6 9zM9 7V2l4 1.5L9 5",
  all: "M12 2l3 7 7 3-7 3-3 7-3-7-7-3 7-3z",
  actions: "M15 4v.1M6 11l4-3 4 1 2 4h4M12 9l-2 6 4 2v4M10 15l-3 4H4",
  animals: "M12 12c-7 5-7 9 0 8 7 1 7-3 0-8M3 10v2M9 4v3M15 4v3M21 10v2",
  arts: STROKES.music,
  body: STROKES.eye,
  clothes: "M8 4L2 8l3 4 2-1v9h10v-9l2 1 3-4-6-4c-2 3-6 3-8 0z",
  food: "M12 8C2 3 2 21 10 21h4c8 0 8-18-2-13 0-2 1-4 3-5",
  home: STROKES.home,
  ideas: STROKES.bulb,
  nature: "M12 3L5 16h14zM12 16v5",
  people: STROKES.people,
  qualities: "M12 20C-4 9 8 0 12 8c4-8 16 1 0 12z",
  school: STROKES.pencil,
  sport: "M7 4h10c1 13-11 13-10 0zM12 14v6M8 20h8M7 6H3l4 5M17 6h4l-4 5",
  stories: STROKES.book,
  technology: "M4 20l9-9M10 6l4-3 7 7-3 4z",
  town: "M3 21V10h7M10 21V3h10v18M2 21h20M15 8v.1M15 13v.1",
  travel: "M3 16h18l-3 5H6zM11 16V3l8 9h-8",
  world: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  films: "M3 5h18v14H3zM7 5v14M17 5v14",
  characters: STROKES.hat,
  music: STROKES.sound,
  games: "M2 7h20v11H2zM6 12.5h4M8 10.5v4M17 12v1",
  sayings: "M3 4h18v12H11l-5 5v-5H3z",
  work: "M3 8h18v12H3zM9 8V4h6v4",
  holidays: "M4 9h16v12H4zM12 9v12M8 4l4 5 4-5",
  science: "M9 3h6v7l5 11H4l5-11z",
  history: "M3 9l9-6 9 6zM6 9v12M12 9v12M18 9v12M3 21h18",
  grownups: "M4 4h16l-8 9zM12 13v8M8 21h8",
};

const isPack = (theme: string) => PACKS.some((pack) => pack === theme);

/** The deck's levels, themes and packs. */
export function WordChoice() {
  const { room, send } = useRoomState();
  const { levels, themes, grown_ups } = room.settings;
  const named = room.themes
    .map((theme) => ({ theme, name: tOr(`theme.${theme}`, theme) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const tile = (key: string, name: string, isOn: boolean, changes: Partial<Settings>) => (
    <Button
      key={key}
      look="choice"
      aria-pressed={isOn}
      onClick={() => send({ type: "configure", changes })}
    >
      <Drawing strokes={PICTURES[key] ?? PICTURES.all!} />
      {name}
    </Button>
  );
  const themeTile = ({ theme, name }: { theme: string; name: string }) =>
    tile(theme, name, themes?.includes(theme) ?? false, {
      // Turning the last one off leaves Grown-ups to be played alone.
      themes: toggled(themes, theme) ?? (grown_ups && packs.length ? [] : null),
    });
  const packs = PACKS.filter((pack) => room.themes.includes(pack));
  return (
    <>
      <div class="choices levels" role="group" aria-label={t("settings.levels")}>
        {(packs.length ? LEVELS : USUAL_LEVELS).map((level) =>
          tile(level, t(`level.${level}`), levels.includes(level), {
            levels: toggled(levels, level) ?? [],
          })
        )}
      </div>
      <div class="choices themes" role="group" aria-label={t("settings.themes")}>
        {tile("all", t("settings.allThemes"), !themes, { themes: null })}
        {named.filter(({ theme }) => !isPack(theme)).map(themeTile)}
      </div>
      {packs.length > 0 && (
        <div class="choices themes packs" role="group" aria-label={t("settings.packs")}>
          {packs.map((theme) =>
            theme === "grownups"
              ? mayHaveGrownUps(room) &&
                tile(theme, t("theme.grownups"), grown_ups, { grown_ups: !grown_ups })
              : themeTile({ theme, name: t(`theme.${theme}`) })
          )}
        </div>
      )}
    </>
  );
}
