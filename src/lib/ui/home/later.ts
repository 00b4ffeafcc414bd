// The parts of the home screen that few visits need.

export { default as BringCard } from './BringCard.svelte';
export { default as SafetyCard } from './SafetyCard.svelte';
