// What the scripts in this folder get from the site build, from wasm_exec.js and from Go.

/** A WebAssembly file, with its size before any compression in transit. */
interface Program {
  url: string;
  size: number;
  /** The places of its instructions of relaxed SIMD, as internal/shrink finds them. */
  dots?: number[];
}

/** Given to the loader. */
declare const release: { id: string; ui: Program; engine: Program; worker: string };

/** Given to the service worker: the text of index.html, and every other file with its integrity hash. */
declare const manifest: { id: string; page: string; files: Record<string, string> };

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

type EngineState = "loading" | "ready" | "failed";

/** Gets a wire.Response in JSON, or the engine's new state and the message shown for it. */
type Listener = (kind: "response" | EngineState, data: string) => void;

interface EngineEvents {
  ready(): void;
  restarting(): void;
  failed(cause: string): void;
  response(json: string): void;
}

/** What wasm/ui calls. Neither function calls the listener before it returns. */
declare var lacuna: {
  listen(listener: Listener): void;
  /** Queues a wire.Request, given by its ID and its JSON. */
  send(id: number, json: string): void;
};

/** What wasm/engine calls. */
declare var serve: (answer: (request: string) => string | undefined) => void;
declare var refuse: (cause: string) => void;
