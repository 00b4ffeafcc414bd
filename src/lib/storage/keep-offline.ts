import { version } from '$app/environment';

interface CameraReply {
  version: string;
  isStored: boolean;
}

/** Asks the service worker to store the camera's files, which it leaves out at first. Says whether it did. */
export function keepCameraOffline(): Promise<boolean> {
  return askWorkers('store');
}

export function isCameraOffline(): Promise<boolean> {
  return askWorkers('check');
}

/** Around an update there are two workers. Both are asked, and the one of this page's version is believed. */
async function askWorkers(type: 'store' | 'check'): Promise<boolean> {
  // Insecure origins have no service workers.
  if (!('serviceWorker' in navigator)) return false;
  const { installing, waiting, active } = await navigator.serviceWorker.ready;
  const replies = [installing, waiting, active].flatMap((worker) =>
    worker ? ask(worker, type) : [],
  );
  return new Promise((resolve) => {
    for (const reply of replies)
      void reply.then((each) => each.version === version && resolve(each.isStored));
    void Promise.all(replies).then(() => resolve(false));
  });
}

function ask(worker: ServiceWorker, type: string): Promise<CameraReply> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type, feature: 'camera' }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
