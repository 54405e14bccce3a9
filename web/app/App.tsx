import { Home } from "../home/Home.tsx";
import { Room } from "../room/Room.tsx";
import { Toast } from "../ui/Toast.tsx";
import { useRoute } from "./route.ts";

export function App() {
  const { code, isScreen } = useRoute();
  return (
    <>
      {code ? <Room key={`${code} ${isScreen}`} code={code} isScreen={isScreen} /> : <Home />}
      <Toast />
    </>
  );
}
