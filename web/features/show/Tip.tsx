import { useEffect, useMemo } from "preact/hooks";
import { recall, remember } from "../../device/storage.ts";
import { type Key, t } from "../../text/t.ts";
import { useHasLasted } from "../../ui/hooks.ts";
import { Icon } from "../../ui/Icon.tsx";

const READ_MS = 2500, SHOWN_MS = 12_000;

const learnt = () => recall("tips")?.split(" ") ?? [];

/** The first rule that this device hasn't been told. It stays, so that nothing moves under a thumb. */
export function Tip({ tips }: { tips: Key[] }) {
  const tip = useMemo(() => tips.find((each) => !learnt().includes(each)), [tips.join()]);
  const wasRead = useHasLasted(tip, READ_MS), isOld = useHasLasted(tip, SHOWN_MS);
  useEffect(() => {
    if (tip && wasRead) remember("tips", [...new Set([...learnt(), tip])].join(" "));
  }, [tip, wasRead]);
  return (
    <div class="tips" role="status">
      {tip && (
        <p key={tip} class={isOld ? "old" : ""}>
          <Icon name="bulb" />
          {t(tip)}
        </p>
      )}
    </div>
  );
}
