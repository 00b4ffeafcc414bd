/** How long the screen must be left alone before the result's buttons work. */
const QUIET_MS = 1000;

/** The end of a game puts new buttons under a finger that may still be entering the last roll. */
export class Settling {
  isOn = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Make it while a component starts. A game that is over already needs no time to settle. */
  constructor(isOver: () => boolean) {
    let wasOver = isOver();
    $effect.pre(() => {
      const hasEnded = isOver() && !wasOver;
      wasOver = isOver();
      this.isOn = hasEnded;
      if (hasEnded) this.#wait();
      return () => clearTimeout(this.#timer);
    });
  }

  /** Each stray touch starts the wait again. */
  noteTouch(): void {
    if (this.isOn) this.#wait();
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.isOn = false), QUIET_MS);
  }
}
