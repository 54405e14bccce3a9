// The computer's sentence encoder, on onnxruntime-web. aliasgame/bots/guessing/encoder.py is a
// server's.

import type * as Tokenizers from "@huggingface/tokenizers";
import type * as Runtime from "onnxruntime-web";
import { filesOf, importFile } from "./python.ts";

export interface Model {
  /** A vector for each token. */
  encode(text: string, mostTokens: number): Promise<Runtime.Tensor>;
}

export async function loadModel(pack: Blob): Promise<Model> {
  const file = await filesOf(pack);
  const runtime: typeof Runtime = await importFile(file("ort.wasm.bundle.min.mjs"));
  const { Tokenizer }: typeof Tokenizers = await importFile(file("tokenizers.min.mjs"));
  const tokenizer = new Tokenizer(JSON.parse(await file("tokenizer.json").text()), {});
  // More threads would need headers that a plain static host doesn't send.
  runtime.env.wasm.numThreads = 1;
  runtime.env.wasm.wasmPaths = { wasm: URL.createObjectURL(file("ort-wasm-simd-threaded.wasm")) };
  const session = await runtime.InferenceSession.create(
    await file("model_quantized.onnx").arrayBuffer(),
    { enableCpuMemArena: false, extra: { session: { disable_prepacking: "1" } } },
  );
  const row = (numbers: number[]) =>
    new runtime.Tensor("int64", BigInt64Array.from(numbers, BigInt), [1, numbers.length]);
  return {
    async encode(text, mostTokens) {
      const all = tokenizer.encode(text).ids;
      // The last one marks the end, and stays.
      const ids = [...all.slice(0, -1).slice(0, mostTokens - 1), ...all.slice(-1)];
      const outputs = await session.run({
        input_ids: row(ids),
        attention_mask: row(ids.map(() => 1)),
        token_type_ids: row(ids.map(() => 0)),
      });
      return outputs[session.outputNames[0]!]!;
    },
  };
}
