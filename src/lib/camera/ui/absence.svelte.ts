/** After about a minute without the camera, iOS asks for it again (WebKit bug 298307). */
const LONG_MS = 50_000;

/** Outlives the panel, which comes back by itself after a look at another screen. */
let releasedAt: number | null = null;

/** Keeps the camera from opening by itself, and so asking for permission, after a long time away. */
export class Absence {
  isHidden = $state(document.hidden);
  awaitsTap = $state(false);

  /** `isAskedFor` says that a tap has just opened the panel. */
  constructor(isAskedFor: boolean) {
    if (!isAskedFor) this.#comeBack();
  }

  noteVisibility(): void {
    if (document.hidden) this.leave();
    else this.#comeBack();
    this.isHidden = document.hidden;
  }

  leave(): void {
    if (!this.awaitsTap && !this.isHidden) releasedAt = Date.now();
  }

  #comeBack(): void {
    this.awaitsTap = releasedAt !== null && Date.now() - releasedAt >= LONG_MS;
  }
}
