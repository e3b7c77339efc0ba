// A worker that the browser kills raises no event, so a long silence counts as death.
// The longest sentence takes a few seconds on a slow machine.
const silenceLimit = 60_000;

// One death may be bad luck; two on the same request are that request's doing.
const deathsPerRequest = 2;

/** Keeps an engine running in a Web Worker, and gets every request exactly one response, in order. */
class Supervisor {
  /** @type {{id: number, json: string, deaths: number}[]} The first is with the worker, if that is ready. */
  queue = [];
  /** @type {Worker | undefined} Set while the engine is ready. */
  worker;
  /** @type {Worker | undefined} Made ahead of its engine. */
  spare;
  watchdog = 0;
  onSilence = () => {};

  /** @param {EngineEvents} events */
  constructor(events) {
    this.events = events;
  }

  /** Lets a worker come up while its engine is compiled. If it fails, start makes another and reports that one's fate. */
  prepare() {
    this.spare ??= new Worker(release.worker);
    this.spare.onerror = (event) => {
      event.preventDefault();
      this.spare = undefined;
    };
  }

  /** @param {WebAssembly.Module} module */
  start(module) {
    const worker = this.spare ?? new Worker(release.worker);
    this.spare = undefined;
    /** @param {string} cause */
    const died = (cause) => {
      clearTimeout(this.watchdog);
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      if (this.worker !== worker) return this.events.failed(cause);
      this.worker = undefined;
      this.events.restarting();
      this.start(module);
      this.blameRequest(cause);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      died(event.message?.replace(/^(Uncaught )?Error: /, "") ?? "its script could not be downloaded");
    };
    /** @param {MessageEvent<string | null>} event */
    worker.onmessage = ({ data }) => {
      clearTimeout(this.watchdog);
      if (data === null) this.worker = worker;
      else this.queue.shift();
      this.postNext();
      if (data === null) this.events.ready();
      else this.events.response(data);
    };
    this.onSilence = () => died("the engine stopped answering");
    this.post(worker, module);
  }

  /**
   * @param {number} id
   * @param {string} json
   */
  send(id, json) {
    if (this.queue.push({ id, json, deaths: 0 }) === 1) this.postNext();
  }

  postNext() {
    if (this.worker && this.queue.length > 0) this.post(this.worker, this.queue[0].json);
  }

  /**
   * @param {Worker} worker
   * @param {WebAssembly.Module | string} message
   */
  post(worker, message) {
    this.watchdog = setTimeout(this.onSilence, silenceLimit);
    worker.postMessage(message);
  }

  /** @param {string} cause */
  blameRequest(cause) {
    const request = this.queue[0];
    if (!request || ++request.deaths < deathsPerRequest) return;
    this.queue.shift();
    this.events.response(JSON.stringify({ id: request.id, error: cause }));
  }
}
