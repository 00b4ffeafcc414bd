// The parts of the play screen that the first die can do without.

export { default as AfterGame } from '../result/AfterGame.svelte';
export { default as Result } from '../result/Result.svelte';
export { default as SideSheet } from '../sheet/SideSheet.svelte';
export { default as PlayDialogs } from './PlayDialogs.svelte';

export { default as Offer } from '../pad/Offer.svelte';

export { default as Cues } from './Cues.svelte';
export { default as News } from './News.svelte';

export { default as OtherKeeps } from '../pad/OtherKeeps.svelte';
