// A class's progress by word and by pupil, in one game or over any weeks.

import { useState } from "preact/hooks";
import { save } from "../../device/save.ts";
import {
  DiscardResult,
  ResultChoice,
  type Results,
  useAboutResults,
  useResults,
} from "../../features/lesson/Results.tsx";
import { ForgetPupil } from "../../features/seats/ForgetPupil.tsx";
import { type ClassProgress, GAME_FACTS, type GameName, type MissedWord } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { day } from "../../text/day.ts";
import { t } from "../../text/t.ts";
import { askRoom } from "../../transport/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Choices.tsx";
import { Select } from "../../ui/Select.tsx";
import { complain } from "../../ui/Toast.tsx";
import { PupilChart, Trend, WordChart } from "./Charts.tsx";
import { HomeworkDone } from "./Homework.tsx";
import { Lanes } from "./Lanes.tsx";
import { weekOf, weeksOf } from "./weeks.ts";

type Span = [first?: number, last?: number];

export const reportOf = (code: string) => askRoom<MissedWord[]>(code, "report");

export function Report() {
  const { room: { classroom, tallied, results } } = useRoomState();
  const [isHomework, setIsHomework] = useState(!tallied && !results);
  if (!classroom?.homework.length) return <Games />;
  return (
    <>
      <div class="chips">
        <Chip on={!isHomework} onClick={() => setIsHomework(false)}>{t("progress.played")}</Chip>
        <Chip on={isHomework} onClick={() => setIsHomework(true)}>{t("homework")}</Chip>
      </div>
      {isHomework ? <HomeworkDone /> : <Games />}
    </>
  );
}

function Games() {
  const { room } = useRoomState();
  const results = useResults(room.tallied ? "latest" : "all");
  const [span, setSpan] = useState<Span>([]);
  const [opened, open] = useState<{ name: string; pupil?: string }>();
  const [isByPupil, setIsByPupil] = useState(false);
  if (!results) return <p class="loading" role="status">{t("loading")}</p>;
  if (!results.all.length) return <p class="hint">{t("results.none")}</p>;
  const [first, last] = results.chosen ? [] : span;
  const follow = (one: typeof opened) => {
    results.choose("all");
    open(one);
  };
  const path = `progress?since=${first ?? 0}&${last ? `until=${weekOf(last, 1)}&` : ""}`;
  return (
    <>
      <ResultChoice {...results} />
      {!results.chosen && <Weeks weeks={weeksOf(results.all)} span={span} onChange={setSpan} />}
      {opened
        ? <One results={results} path={path} {...opened} onClose={() => open(undefined)} />
        : (
          <>
            <div class="chips">
              <Chip on={!isByPupil} onClick={() => setIsByPupil(false)}>
                {t("progress.byWord")}
              </Chip>
              <Chip on={isByPupil} onClick={() => setIsByPupil(true)}>{t("progress.byPupil")}</Chip>
            </div>
            <Whole results={results} path={path} isByPupil={isByPupil} onOpen={follow} />
          </>
        )}
    </>
  );
}

function Weeks(
  { weeks, span, onChange }: { weeks: number[]; span: Span; onChange(to: Span): void },
) {
  if (weeks.length < 2) return null;
  const [first = weeks[0]!, last = weeks[weeks.length - 1]!] = span;
  const options = weeks.map((week) => [week, day(week)] as const);
  return (
    <div class="weeks">
      <Select
        label={t("progress.from")}
        value={first}
        options={options}
        onChange={(week) => onChange([week, Math.max(week, last)])}
      />
      <Select
        label={t("progress.to")}
        value={last}
        options={options}
        onChange={(week) => onChange([Math.min(week, first), week])}
      />
    </div>
  );
}

interface Props {
  results: Results;
  /** Of the route, with the weeks. */
  path: string;
}

function Whole(
  { results, path, isByPupil, onOpen }:
    & Props
    & { isByPupil: boolean; onOpen(one: { name: string; pupil?: string }): void },
) {
  const { room, tables, send, show } = useRoomState();
  const progress = useAboutResults<ClassProgress>(results, path);
  if (!progress) return <p class="loading" role="status">{t("loading")}</p>;
  const { all, chosen, choice } = results;
  const canReplay = chosen === all[0] && room.tallied > 0 && Boolean(progress.words[0]?.missed) &&
    GAME_FACTS[room.settings.game].hasCards && tables.every((table) => table.phase === "finished");
  const replay = async () => await send({ type: "start", missed: true }) && show(null);
  const download = () => {
    const query = `game=${choice}&format=xlsx&minutes_ahead=${-new Date().getTimezoneOffset()}`;
    const name = `${room.classroom?.name || `alias-${room.code}`}.xlsx`;
    return askRoom<Blob>(room.code, path + query).then((file) => save(name, file), complain);
  };
  return (
    <>
      {canReplay && (
        <Button look="main" icon="play" onClick={replay}>{t("class.report.again")}</Button>
      )}
      <Trend games={progress.games} />
      {isByPupil
        ? (
          <PupilChart
            pupils={progress.pupils.filter(({ games }) => games || !chosen)}
            onOpen={({ id, name }) => onOpen({ name, pupil: id })}
          />
        )
        : <WordChart words={progress.words} onOpen={(name) => onOpen({ name })} />}
      <Button icon="download" onClick={download}>{t("class.report.save")}</Button>
      {chosen?.tables.map((table, at) => (
        <section key={at} class="class-table">
          <h3>{t("class.table", { n: at + 1 })}</h3>
          <Lanes game={chosen.game as GameName} table={table} />
        </section>
      ))}
      <DiscardResult {...results} />
    </>
  );
}

/** One pupil, or else the word that has this name. */
function One(
  { results, path, name, pupil, onClose }: Props & {
    name: string;
    pupil?: string;
    onClose(): void;
  },
) {
  const about = pupil ? `pupil=${pupil}` : `word=${encodeURIComponent(name)}`;
  const progress = useAboutResults<ClassProgress>(results, `${path}${about}&`);
  const closeAfresh = () => {
    results.refresh();
    onClose();
  };
  const pupils = progress?.pupils.filter((each) => pupil || each.cards || each.team_had) ?? [];
  return (
    <>
      <Button look="quiet" icon="undo" onClick={onClose}>{t("progress.back")}</Button>
      <h3 translate={false}>
        <bdi>{name}</bdi> {!pupil && <small dir="auto">{progress?.words[0]?.meaning}</small>}
      </h3>
      {progress && <Trend games={progress.games} />}
      {progress && <PupilChart pupils={pupils} />}
      {pupil && progress && progress.words.length > 0 && <WordChart words={progress.words} />}
      {pupil && <ForgetPupil id={pupil} name={name} onGone={closeAfresh} />}
    </>
  );
}
