// Choosing among a room's kept results, for the report and for the words to take home.

import { useEffect, useState } from "preact/hooks";
import type { ResultView } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { day } from "../../text/day.ts";
import { t, tOr } from "../../text/t.ts";
import { askRoom } from "../../transport/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Select } from "../../ui/Select.tsx";
import { complain } from "../../ui/Toast.tsx";

type Choice = number | "all";

export interface Results {
  /** The latest first. */
  all: ResultView[];
  choice: Choice;
  /** Unless the choice is all of them. */
  chosen: ResultView | undefined;
  choose(choice: Choice): void;
  refresh(): void;
}

/** Undefined while they are on their way. */
export function useResults(first: "all" | "latest"): Results | undefined {
  const { room } = useRoomState();
  const [all, setAll] = useState<ResultView[]>();
  const [wanted, choose] = useState<Choice | "latest">(first);
  const refresh = () => void askRoom<ResultView[]>(room.code, "results").then(setAll, complain);
  useEffect(refresh, [room.results, room.tallied, room.learnt, room.missed]);
  if (!all) return undefined;
  const isAll = wanted === "all" && all.length > 1;
  const chosen = isAll ? undefined : all.find(({ number }) => number === wanted) ?? all[0];
  return { all, chosen, choice: chosen?.number ?? "all", choose, refresh };
}

/** What a route says of the chosen games. `path` ends where its query can go on. */
export function useAboutResults<T>(results: Results | undefined, path: string): T | undefined {
  const { room } = useRoomState();
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let isLatest = true;
    if (results) {
      askRoom<T>(room.code, `${path}game=${results.choice}`)
        .then((answer) => isLatest && setAnswer(answer), complain);
    }
    return () => void (isLatest = false);
  }, [path, results?.all, results?.choice]);
  return answer;
}

function nameOf({ number, at, game, list_name, units }: ResultView): string {
  const what = units.join(", ") || list_name || tOr(`game.${game}`, game);
  return `${t("recap.games", { n: number })} · ${day(at)} · ${what}`;
}

export function ResultChoice({ all, choice, choose }: Results) {
  if (all.length < 2) return null;
  return (
    <Select<Choice>
      label={t("results.which")}
      value={choice}
      options={[
        ["all", t("results.all")],
        ...all.map((each) => [each.number, nameOf(each)] as const),
      ]}
      onChange={choose}
    />
  );
}

export function DiscardResult({ chosen }: Results) {
  const { you, send } = useRoomState();
  const [asked, ask] = useState<number>();
  if (!you.host || !chosen?.is_kept) return null;
  return asked === chosen.number
    ? (
      <Confirm
        question={t("results.delete.sure", { game: nameOf(chosen) })}
        yes={t("delete")}
        onYes={() => send({ type: "discard", game: chosen.number })}
        onNo={() => ask(undefined)}
      />
    )
    : <Button icon="bin" onClick={() => ask(chosen.number)}>{t("results.delete")}</Button>;
}
