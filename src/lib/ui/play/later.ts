// The parts of the play screen that the first turn can do without.

export { default as AfterGame } from '../result/AfterGame.svelte';
export { default as Result } from '../result/Result.svelte';
export { default as SideSheet } from '../sheet/SideSheet.svelte';
export { default as PlayDialogs } from './PlayDialogs.svelte';
