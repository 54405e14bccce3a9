// Calling a worker's functions from outside it.

// deno-lint-ignore no-explicit-any
type Functions = Record<string, (...values: any[]) => unknown>;

/** In the worker. */
export function serve(functions: Functions): void {
  addEventListener("message", async ({ data: [name, ...values], ports: [reply] }) => {
    try {
      reply!.postMessage({ value: await functions[name]!(...values) });
    } catch (error) {
      const { name, message } = error as Error;
      reply!.postMessage({ error: { name, message } });
    }
  });
}

export type Call<Served extends Functions> = <Name extends keyof Served>(
  name: Name,
  ...values: Parameters<Served[Name]>
) => Promise<Awaited<ReturnType<Served[Name]>>>;

export function callerOf<Served extends Functions>(worker: Worker): Call<Served> {
  return (name, ...values) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data: { value, error } }) => {
        port1.close();
        if (error) reject(Object.assign(new Error(), error));
        else resolve(value);
      };
      const ports = values.filter((value: unknown) => value instanceof MessagePort);
      worker.postMessage([name, ...values], [port2, ...ports]);
    });
}
