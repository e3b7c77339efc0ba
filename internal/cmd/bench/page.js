// The benchmark's instruments in the real site. They follow wasm_exec.js, so both the page and its worker run them.
{
  const channel = new BroadcastChannel("bench");
  if (typeof document === "undefined") {
    const { run } = Go.prototype;
    Go.prototype.run = function (instance) {
      channel.onmessage = () => channel.postMessage(instance.exports.mem.buffer.byteLength);
      return run.call(this, instance);
    };
  } else {
    const root = document.documentElement;
    globalThis.bench = {
      /** The milliseconds until the engine was ready, given once the service worker is idle too. */
      startUp: new Promise((resolve, reject) => {
        let ready = 0;
        new MutationObserver(() => {
          if (root.dataset.engine === "failed") reject(new Error(document.getElementById("boot-message").textContent));
          if (root.dataset.engine === "ready") ready ||= performance.now();
          if (root.dataset.offline === "ready") resolve(ready);
        }).observe(root, { attributes: true });
      }),

      workerMemory: () =>
        new Promise((resolve) => {
          channel.onmessage = ({ data }) => resolve(data);
          channel.postMessage(null);
        }),

      /**
       * Takes the UI's place, and gives the milliseconds from each request to its response.
       * @param {string[]} sentences
       */
      async time(sentences) {
        const id = -1; // The UI's are positive.
        let answered = () => {};
        lacuna.listen((kind, data) => kind === "response" && answered(JSON.parse(data)));
        const times = [];
        for (const text of sentences) {
          const start = performance.now();
          const { error } = await new Promise((resolve) => {
            answered = (response) => response.id === id && resolve(response);
            lacuna.send(id, JSON.stringify({ id, task: "parse", sentence: { text } }));
          });
          if (error) throw new Error(error);
          times.push(performance.now() - start);
        }
        return times;
      },
    };
  }
}
