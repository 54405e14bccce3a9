import { same } from "../../checks/same.ts";
import { stream } from "./stream.ts";

Deno.test("a microphone's socket that throws is one that wouldn't open", async () => {
  const real = WebSocket, reasons: string[] = [];
  const secondTry = Promise.withResolvers<void>();
  Object.assign(globalThis, {
    location: { href: "http://party.test/" },
    WebSocket: function () {
      throw new DOMException("The operation is insecure.", "SecurityError");
    },
  });
  const stop = stream({ giveTo() {}, close() {} }, {
    code: "BCDFGHJ",
    player: "ann",
    moment: () => 0,
    turnedAway: (why) => reasons.push(why) === 2 && secondTry.resolve(),
  });
  await secondTry.promise;
  stop();
  globalThis.WebSocket = real;
  same(reasons, ["lost", "lost"]);
});
