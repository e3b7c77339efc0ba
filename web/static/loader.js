// Downloads and starts the UI and then the engine, and joins them through window.lacuna.
// The site build puts wasm_exec.js, the release's manifest, supervisor.js and offline.js before this file.

const boot = /** @type {HTMLElement} */ (document.getElementById("boot"));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("boot-progress"));
const notice = /** @type {HTMLElement} */ (document.getElementById("boot-message"));
const button = /** @type {HTMLButtonElement} */ (document.getElementById("boot-action"));

/** @typedef {{label: string, run: () => void}} Action */

/** @type {Action} */
const reload = { label: "Reload", run: () => location.reload() };
/** @type {Action} */
const tryAgain = { label: "Try again", run: () => load("reload") };

// The smallest module with a SIMD instruction: one function that returns i8x16.splat(0).
const simdProbe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11);
// The same with relaxed SIMD's product of bytes, in a function that traps before it.
const dotProbe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 0, 253, 147, 2, 11);
// What a browser that refuses it gets in its place. The engine then multiplies in another way.
const dotStandIn = [253, 82, 1];
const supportedBrowsers = "Use Chrome or Edge 108, Firefox 121, Safari 16.4, or a later version.";

/** @type {{kind: EngineState, message: string}} */
let state = { kind: "loading", message: "" };
/** @type {Listener | undefined} */
let listener;
/** @type {"absent" | "running" | "crashed"} */
let ui = "absent";
let engineStarted = false;
let outdated = false;
// A service worker takes charge of a page only once it has every file.
const stored = origin !== "null" && Boolean(navigator.serviceWorker?.controller);
// This script does not wait for the styles, but the UI measures what it draws.
const styled = new Promise((resolve) => addEventListener("load", resolve));

/**
 * @param {EngineState} kind
 * @param {string} message
 * @param {Action} [action]
 */
function enter(kind, message, action) {
  if (ui === "crashed") return;
  state = { kind, message };
  document.documentElement.dataset.engine = kind;
  boot.hidden = message === "";
  bar.hidden = kind !== "loading";
  notice.textContent = message;
  button.hidden = !action;
  button.textContent = action?.label ?? "";
  button.onclick = action?.run ?? null;
  queueMicrotask(() => listener?.(kind, message));
}

function enterReady() {
  if (outdated) enter("ready", "A new version of Lacuna is ready.", reload);
  else enter("ready", "");
}

const installOffline = prepareOffline(() => {
  outdated = true;
  if (state.kind === "ready") enterReady();
});

/** The page is ready once the engine answers and the UI listens, in either order. */
function finishLoading() {
  if (!listener || !supervisor.worker) return;
  enterReady();
  installOffline();
}

const supervisor = new Supervisor({
  ready: finishLoading,
  restarting() {
    bar.removeAttribute("value");
    enter("loading", "The engine stopped. Starting it again…");
  },
  failed(cause) {
    engineStarted = false;
    enter("failed", `The engine could not start: ${cause}.`, tryAgain);
  },
  response: (json) => listener?.("response", json),
});

window.lacuna = {
  listen(fn) {
    listener = fn;
    queueMicrotask(() => fn(state.kind, state.message));
    if (state.kind === "loading") finishLoading();
  },
  send: (id, json) => supervisor.send(id, json),
};

/**
 * Downloads and compiles a program. If it cannot, it says why and returns nothing.
 * @param {Program} program
 * @param {string} name
 * @param {RequestCache} cache
 * @returns {Promise<WebAssembly.Module | undefined>}
 */
async function download(program, name, cache) {
  try {
    const response = await fetch(program.url, { cache });
    if (!response.ok || !response.body) {
      // A missing file has most likely been replaced by a new release, which only a reload finds.
      const action = response.status === 404 ? reload : tryAgain;
      enter("failed", `Could not download ${name}: the server answered ${response.status} for ${program.url}.`, action);
      return;
    }
    // Some hosts do not know the type of a .wasm file.
    const headers = { "Content-Type": "application/wasm" };
    const refused = WebAssembly.validate(dotProbe) ? [] : (program.dots ?? []);
    // A browser keeps compiled code only for a response that it is given untouched.
    if (stored && refused.length === 0 && response.headers.get("Content-Type") === headers["Content-Type"]) {
      const module = await WebAssembly.compileStreaming(response);
      bar.value += program.size;
      return module;
    }
    let start = 0;
    const counter = new TransformStream({
      transform(chunk, controller) {
        // A typed array ignores what is written outside it.
        for (const at of refused) dotStandIn.forEach((byte, i) => (chunk[at + i - start] = byte));
        start += chunk.length;
        bar.value += chunk.length;
        controller.enqueue(chunk);
      },
    });
    return await WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) {
      enter("failed", `Could not start ${name}: the file arrived damaged, or this browser refuses it (${error.message}).`, tryAgain);
    } else {
      enter("failed", `Could not download ${name}: the connection failed. Check the network.`, tryAgain);
    }
  }
}

/** @param {WebAssembly.Module} module */
async function runUI(module) {
  ui = "running";
  let cause = "an error in the page";
  try {
    const go = new Go();
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } catch (error) {
    cause = String(error);
  }
  listener = undefined;
  enter("failed", `Lacuna has stopped: ${cause}.`, reload);
  ui = "crashed";
}

/**
 * Tells whether the UI has started, now or before.
 * @param {RequestCache} cache
 */
async function startUI(cache) {
  if (ui !== "absent") return true;
  const module = await download(release.ui, "the page", cache);
  await styled;
  if (module) runUI(module);
  return Boolean(module);
}

/** @param {RequestCache} cache */
async function startEngine(cache) {
  if (engineStarted) return;
  const arriving = download(release.engine, "the models", cache);
  if (stored) supervisor.prepare();
  const module = await arriving;
  engineStarted = Boolean(module);
  if (module) supervisor.start(module);
}

/** @param {RequestCache} cache */
async function load(cache) {
  if (location.protocol === "file:") {
    return enter("failed", "Browsers do not run Lacuna from a file. Put this folder on a web server, or run “lacuna serve” on it.");
  }
  if (origin === "null") {
    return enter("failed", "This frame’s sandbox lacks the permission allow-same-origin, which Lacuna needs beside allow-scripts to load its own files. Ask the site’s owner to add it.");
  }
  if (typeof WebAssembly !== "object") {
    return enter("failed", `WebAssembly is missing or switched off in this browser, and Lacuna needs it. ${supportedBrowsers}`);
  }
  if (!WebAssembly.validate(simdProbe)) {
    return enter("failed", `This browser or processor has no WebAssembly SIMD, which Lacuna needs. ${supportedBrowsers}`);
  }
  if (typeof TransformStream !== "function" || typeof WebAssembly.compileStreaming !== "function") {
    return enter("failed", `This browser is too old to run Lacuna. ${supportedBrowsers}`);
  }
  bar.max = release.ui.size + release.engine.size;
  bar.value = (ui === "absent" ? 0 : release.ui.size) + (engineStarted ? release.engine.size : 0);
  enter("loading", "Loading the models…");
  // One after the other. A slow link is better spent on the small UI, but from storage it is the engine that takes longest.
  if (stored) await startEngine(cache);
  if ((await startUI(cache)) && !stored) await startEngine(cache);
}

load("default");
