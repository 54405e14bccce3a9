// Runs before the page's script has arrived, so that a room's socket makes its two round trips
// meanwhile. room/line.ts takes it over.

const code = /\/([A-Z]{7})$/.exec(location.pathname)?.[1];
if (code) {
  const { href } = new URL(`api/rooms/${code}/socket`, location.href);
  Object.assign(globalThis, { earlySocket: new WebSocket(href.replace(/^http/, "ws")) });
}
