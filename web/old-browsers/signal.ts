// The `signal` option of addEventListener, which Chromium has from 90.

export function supplyListenerSignal(): void {
  const { addEventListener: add } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, ...given) {
    // Called by its bare name, it is the window's.
    const target = this ?? globalThis, options = given[2];
    const signal = typeof options === "object" ? options?.signal : undefined;
    if (signal?.aborted) return;
    add.apply(target, given);
    if (signal) add.call(signal, "abort", () => target.removeEventListener(...given));
  };
}
