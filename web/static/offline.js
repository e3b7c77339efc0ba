/**
 * The page's side of the service worker, which answers the page's release id with its own
 * once all its files are cached.
 * @param {() => void} onNewRelease
 * @returns {() => Promise<void>} installs the service worker; until it is called, none competes for the network
 */
function prepareOffline(onNewRelease) {
  // Plain http and sandboxed frames have no service workers. The page then works online only.
  if (origin === "null" || !navigator.serviceWorker) return async () => {};
  const workers = navigator.serviceWorker;
  let takenOver = false;
  workers.oncontrollerchange = () => {
    takenOver = true;
    workers.controller?.postMessage(release.id);
  };
  workers.onmessage = ({ data }) => {
    if (data === release.id) document.documentElement.dataset.offline = "ready";
    else if (takenOver) onNewRelease();
  };
  return async () => {
    try {
      const registration = await workers.register("sw.js");
      if (!registration.active) return;
      await registration.update().catch(() => {}); // It fails whenever there is no network.
      // A message would wake a worker that is making way for the next, and so hold up the new release.
      if (!registration.installing && !registration.waiting) registration.active.postMessage(release.id);
    } catch (error) {
      console.warn("Lacuna will not work offline:", error);
    }
  };
}
