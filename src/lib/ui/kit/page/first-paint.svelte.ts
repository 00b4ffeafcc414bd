import { flushSync } from 'svelte';
import { afterPaint } from '$lib/util/after-paint';

/**
 * Lets a screen put off its slow parts until it has painted once, or is about to be printed. Make it
 * while a component starts.
 */
export class FirstPaint {
  isDone = $state(false);

  constructor() {
    $effect(() => {
      const finish = (): void => void (this.isDone = true);
      const beforePrint = (): void => flushSync(finish);
      void afterPaint().then(finish);
      addEventListener('beforeprint', beforePrint);
      return () => removeEventListener('beforeprint', beforePrint);
    });
  }
}
