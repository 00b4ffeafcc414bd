/** Asks the service worker to store the camera's files, which it leaves out until they are used. */
export async function keepCameraOffline(): Promise<void> {
  // Insecure origins have no service workers.
  if (!('serviceWorker' in navigator)) return;
  const { installing, waiting, active } = await navigator.serviceWorker.ready;
  for (const worker of [installing, waiting, active])
    worker?.postMessage({ type: 'store', feature: 'camera' });
}
