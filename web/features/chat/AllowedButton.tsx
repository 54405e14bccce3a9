import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";

export function AllowedButton({ look }: { look: string }) {
  const { show } = useRoomState();
  return <Button look={look} icon="whistle" onClick={() => show("allowed")}>{t("allowed")}</Button>;
}
