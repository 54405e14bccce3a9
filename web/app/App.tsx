import { Home } from "../home/Home.tsx";
import { Room } from "../room/Room.tsx";
import { Toast } from "../ui/Toast.tsx";
import { later } from "./later.tsx";
import { useRoute } from "./route.ts";

const JUST = { timer: later("JustTheTimer"), dice: later("JustTheDice") };

export function App() {
  const { code, isScreen, just } = useRoute(), Roomless = just ? JUST[just] : Home;
  return (
    <>
      {code ? <Room key={`${code} ${isScreen}`} code={code} isScreen={isScreen} /> : <Roomless />}
      <Toast />
    </>
  );
}
