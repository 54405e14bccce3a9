import { rememberShared } from "../device/memory.ts";
import { setKey } from "./key.ts";
import { fromFormerKey } from "./moveOver.ts";

/** What `former` holds goes with it. That key is remembered until all of it has. */
export async function changeKey(key: string, former?: string): Promise<void> {
  await fromFormerKey();
  if (former) rememberShared("formerKey", former);
  await setKey(key);
  await fromFormerKey();
}
