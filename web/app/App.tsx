import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useRoute } from "../device/route.ts";
import { takeKeyFromLink } from "../features/keys/key.ts";
import { migrateOldStorage } from "../features/keys/migration.ts";
import { Awaited } from "../features/pocket/Progress.tsx";
import { Home } from "../screens/home/Home.tsx";
import { Room } from "../screens/room/Room.tsx";
import { later } from "../ui/later.tsx";
import { Toast } from "../ui/Toast.tsx";

const KeyOffer = later("KeyOffer");
const JUST = {
  timer: later("JustTheTimer"),
  dice: later("JustTheDice"),
  daily: later("Daily"),
  practice: later("Practice"),
  homework: IS_POCKET ? Home : later("Homework"),
};

export function App() {
  const { code, isScreen, just } = useRoute(), Roomless = just ? JUST[just] : Home;
  const [offered, setOffered] = useState(IS_POCKET ? undefined : takeKeyFromLink);
  useEffect(() => {
    if (IS_POCKET) return;
    const follow = () => setOffered(takeKeyFromLink());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  // Not until it is known which key things should go to. Before the first paint, so that a seat
  // that is taken now isn't mistaken for an old one.
  useLayoutEffect(() => void (offered || migrateOldStorage()), [offered]);
  return (
    <>
      {code
        ? <Room key={`${code} ${isScreen}`} code={code} isScreen={isScreen} />
        : <Roomless isKeyOffered={Boolean(offered)} />}
      {offered && <KeyOffer offered={offered} onDone={() => setOffered(undefined)} />}
      {IS_POCKET && <Awaited />}
      <Toast />
    </>
  );
}
