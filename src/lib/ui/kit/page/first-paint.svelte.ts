import { flushSync } from 'svelte';
import { afterPaint } from '$lib/util/after-paint';

/** Lets a screen leave its slow parts until it has been seen, though never off paper. Make it in a component. */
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
