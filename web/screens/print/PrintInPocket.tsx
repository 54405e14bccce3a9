import { hasDownloaded } from "../../features/pocket/downloads.ts";
import { Progress, SizeOf } from "../../features/pocket/Progress.tsx";
import { Print } from "./Print.tsx";

/** A phone first has to download what it prints with. */
export function PrintInPocket() {
  return (
    <Print isReady={() => hasDownloaded("printing")} size={<SizeOf part="printing" />}>
      <Progress only="printing" />
    </Print>
  );
}
