import { dev, version } from '$app/environment';
import { asset } from '$app/paths';
import { LANGUAGE } from '$lib/words/locale';
import { whenIdle } from '$lib/ui/kit/device/when-idle';

/** `insecure`: the address or its certificate is not trusted. `failed`: a file did not come, or the browser refused. */
type OfflineState = 'storing' | 'stored' | 'insecure' | 'failed';

/** Installs the app for offline use, and holds a new version back until the player asks for it. */
class Updates {
  offline = $state<OfflineState>('storing');
  #downloaded = $state(version);
  #registration: ServiceWorkerRegistration | undefined;

  /** Whether a newer version than this page's is downloaded and can be switched to. */
  get ready(): boolean {
    return this.#downloaded !== version;
  }

  /** Call it once, while the layout starts. */
  start(): void {
    if (dev) return;
    // Insecure origins have no service workers, and nor have some private windows.
    if ('serviceWorker' in navigator)
      whenIdle()
        .then(() => this.#register())
        .catch((error) => this.#fail(error));
    else this.offline = isSecureContext ? 'failed' : 'insecure';
  }

  /** Reloads this tab into the new version. Other tabs play on, and keep the offer. */
  apply(): void {
    this.#registration?.active?.postMessage({ type: 'switch', version: this.#downloaded });
  }

  /** A plain reload keeps this version, whose files may have gone from the host. */
  reload(): void {
    if (this.ready) this.apply();
    else location.reload();
  }

  /** A certificate that was only clicked through gives a SecurityError. The app then works online only. */
  #fail(error?: unknown): void {
    if (this.offline === 'stored') return;
    const isInsecure = error instanceof DOMException && error.name === 'SecurityError';
    this.offline = isInsecure ? 'insecure' : 'failed';
  }

  async #register(): Promise<void> {
    const { serviceWorker } = navigator;
    void serviceWorker.ready.then(() => (this.offline = 'stored'));
    // The worker stores only this language.
    const script = `${asset('/service-worker.js')}?lang=${LANGUAGE}`;
    const registration = await serviceWorker.register(script);
    this.#registration = registration;

    serviceWorker.addEventListener('message', ({ data }) => {
      if (data?.type === 'version') this.#downloaded = data.version;
      if (data?.type === 'reload') location.reload();
    });
    const compareVersions = (): void => {
      (registration.waiting ?? serviceWorker.controller)?.postMessage({ type: 'hello', version });
    };
    const watchInstall = (): void => {
      const worker = registration.installing;
      worker?.addEventListener('statechange', () => {
        if (worker.state === 'redundant') this.#fail();
        compareVersions();
      });
    };
    serviceWorker.addEventListener('controllerchange', compareVersions);
    registration.addEventListener('updatefound', watchInstall);
    watchInstall();
    compareVersions();

    // An installed app can stay open for weeks without the page load that prompts a check.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }
}

export const updates = new Updates();
