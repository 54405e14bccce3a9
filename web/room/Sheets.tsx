import { later } from "../app/later.tsx";
import { AddComputer, AddComputerButton } from "../computer/Computer.tsx";
import { GAMES } from "../games.ts";
import { Invite } from "../lobby/Invite.tsx";
import { AddPlayer } from "../lobby/Seat.tsx";
import { Allowed } from "../talk/Allowed.tsx";
import { t } from "../text/t.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { PhoneNumber } from "./Borrowed.tsx";
import { type SheetName, useHere } from "./here.ts";
import { Menu } from "./Menu.tsx";
import { SettingsForm } from "./SettingsForm.tsx";
import { End, Erase, Leave, Wind } from "./Sure.tsx";

const Help = later("Help");

const SHEETS = {
  menu: ["menu", Menu],
  invite: ["menu.invite", Invite],
  teams: ["menu.teams", Players],
  settings: ["settings", SettingsForm],
  help: ["help", OwnHelp],
  allowed: ["allowed", OwnAllowed],
  words: ["own", later("OwnWords")],
  learnt: ["learnt", later("Learnt")],
  computer: ["computer.add", AddComputer],
  borrow: ["borrow", PhoneNumber],
  report: ["class.report", later("Report")],
  recap: ["recap", later("Recap")],
  erase: ["room.erase", Erase],
  eraseClass: ["class.erase", Erase],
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
  const { room, isClass } = useHere(), { Seats } = GAMES[room.settings.game];
  if (isClass) return <Seats />;
  return (
    <>
      <Seats />
      <AddComputerButton />
      <AddPlayer />
    </>
  );
}
