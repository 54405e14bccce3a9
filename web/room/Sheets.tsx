import { later } from "../app/later.tsx";
import { go } from "../app/route.ts";
import { AddComputer, AddComputerButton } from "../computer/Computer.tsx";
import { forgetSeat } from "../device/memory.ts";
import { GAMES } from "../games.ts";
import { Learnt } from "../lesson/Learnt.tsx";
import { Invite } from "../lobby/Invite.tsx";
import { AddPlayer } from "../lobby/Seat.tsx";
import { Allowed } from "../talk/Allowed.tsx";
import { list, t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { PhoneNumber } from "./Borrowed.tsx";
import { type SheetName, useHere } from "./here.ts";
import { Menu } from "./Menu.tsx";
import { SettingsForm } from "./SettingsForm.tsx";

const Help = later("Help");

const SHEETS = {
  menu: ["menu", Menu],
  invite: ["menu.invite", Invite],
  teams: ["menu.teams", Players],
  settings: ["settings", SettingsForm],
  help: ["help", OwnHelp],
  allowed: ["allowed", OwnAllowed],
  words: ["own", later("OwnWords")],
  learnt: ["learnt", Learnt],
  computer: ["computer.add", AddComputer],
  borrow: ["borrow", PhoneNumber],
  report: ["class.report", later("Report")],
  recap: ["recap", later("Recap")],
  erase: ["class.erase", Erase],
  wind: ["ending.call", Wind],
  end: ["menu.end", End],
  leave: ["menu.leave", Leave],
} as const;

export function Sheets({ name }: { name: SheetName | null }) {
  const { show } = useHere();
  if (!name) return null;
  const [title, Content] = SHEETS[name];
  return (
    <Sheet key={name} title={t(title)} onClose={() => show(null)}>
      <Content />
    </Sheet>
  );
}

function OwnHelp() {
  return <Help first={useHere().room.settings.game} />;
}

function OwnAllowed() {
  const here = useHere();
  return <Allowed words={here.game ? GAMES[here.game.game].endedWords(here) : []} />;
}

function Players() {
  const { Seats } = GAMES[useHere().room.settings.game];
  return (
    <>
      <Seats />
      <AddComputerButton />
      <AddPlayer />
    </>
  );
}

function Erase() {
  const { send } = useHere();
  return (
    <Sure
      question={t("class.erase.sure")}
      yes={t("class.erase")}
      onYes={() => send({ type: "erase" })}
    />
  );
}

function Wind() {
  const { send, show } = useHere();
  const wind = async () => await send({ type: "wind" }) && show(null);
  return <Sure question={t("ending.sure")} yes={t("ending.call")} onYes={wind} />;
}

function End() {
  const { send, show } = useHere();
  return (
    <Sure
      question={t("menu.end.sure")}
      yes={t("menu.end")}
      onYes={async () => await send({ type: "end" }) && show(null)}
    />
  );
}

function Leave() {
  const { send, room, mine } = useHere();
  const question = mine.length > 1
    ? t("menu.leave.shared", { names: list(mine.map((player) => player.name)) })
    : t(mine.length ? "menu.leave.sure" : "menu.leave.host");
  const leave = async () => {
    if (!await send({ type: "leave" })) return;
    forgetSeat(room.code);
    go("./");
  };
  return <Sure question={question} yes={t("menu.leave")} onYes={leave} />;
}

function Sure({ question, yes, onYes }: { question: string; yes: string; onYes(): void }) {
  const { show } = useHere();
  // Cancel comes last, under the thumb that a double tap would bring down again.
  return (
    <>
      <p>{question}</p>
      <Button look="bad" onClick={onYes}>{yes}</Button>
      <Button onClick={() => show(null)}>{t("cancel")}</Button>
    </>
  );
}
