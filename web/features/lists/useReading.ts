import { useEffect, useState } from "preact/hooks";
import type { Choices, Reading } from "../../protocol.ts";
import { readList, type Source } from "./api.ts";

const STILL_MS = 200;

interface Read {
  reading?: Reading;
  problem?: string;
  source: Source;
  choices: Partial<Choices>;
}

/** The server's reading of a list. The last good one stays, so that a wrong choice can be undone. */
export function useReading(source: Source, choices: Partial<Choices>) {
  const [read, setRead] = useState<Read>();
  useEffect(() => {
    let isLatest = true;
    const fail = ({ message: problem }: Error) =>
      setRead((last) => {
        const reading = last?.source === source ? last.reading : undefined;
        return { reading, problem, source, choices };
      });
    const ask = () =>
      readList(source, choices).then(
        (reading) => isLatest && setRead({ reading, source, choices }),
        (error) => isLatest && fail(error),
      );
    // Only typing needs to be waited out.
    const timer = setTimeout(ask, read?.source === source ? 0 : STILL_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [source, choices]);
  const isCurrent = read?.source === source && read.choices === choices;
  return { reading: read?.reading, problem: read?.problem, isCurrent };
}
