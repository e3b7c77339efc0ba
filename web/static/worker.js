// The engine's Web Worker. Its first message is the compiled engine, which it answers with null once
// the models are loaded. Every later message is a request in JSON, answered by a response in JSON.
// Whatever goes wrong is thrown, which the page sees as the worker's error event.

/**
 * Called by wasm/engine when it is ready.
 * @param {(request: string) => string | undefined} answer returns nothing if Go panics
 */
self.serve = (answer) => {
  self.onmessage = ({ data }) => {
    const response = answer(data);
    if (response === undefined) throw new Error("the engine crashed");
    self.postMessage(response);
  };
  self.postMessage(null);
};

/**
 * Called by wasm/engine when it cannot start.
 * @param {string} cause
 */
self.refuse = (cause) => self.reportError(new Error(cause));

/** @param {MessageEvent<WebAssembly.Module>} event */
self.onmessage = async ({ data }) => {
  try {
    const go = new Go();
    await go.run(await WebAssembly.instantiate(data, go.importObject));
    throw new Error("the engine crashed");
  } catch (error) {
    self.reportError(error);
  }
};
