import { onMount } from 'svelte';
import { afterPaint } from '$lib/util/after-paint';
import { beforePrint } from './before-print.svelte';

/**
 * Lets a screen put off its slow parts until it has painted once, or is about to be printed. Make it
 * while a component starts.
 */
export class FirstPaint {
  isDone = $state(false);

  constructor() {
    const finish = (): void => void (this.isDone = true);
    onMount(() => void afterPaint().then(finish));
    beforePrint(finish);
  }
}
