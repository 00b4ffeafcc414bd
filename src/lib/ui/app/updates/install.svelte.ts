/** Chromium's offer to install the app. Other browsers make none. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The offer, which a script at the top of each page holds back (src/app.html). */
class Install {
  #prompt = $state.raw<InstallPrompt | undefined>(Reflect.get(globalThis, 'installPrompt'));

  constructor() {
    globalThis.addEventListener?.(
      'beforeinstallprompt',
      (event) => (this.#prompt = event as InstallPrompt),
    );
    globalThis.addEventListener?.('appinstalled', () => (this.#prompt = undefined));
  }

  get isOffered(): boolean {
    return this.#prompt !== undefined;
  }

  /** Opens the browser's own question, which each offer can do only once. */
  ask(): void {
    this.#prompt?.prompt().catch(() => undefined);
    this.#prompt = undefined;
  }
}

export const install = new Install();
