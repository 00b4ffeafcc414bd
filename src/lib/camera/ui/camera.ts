// The camera's screens, which `../index.ts` loads with the code and the model at their first use.
// The build names this file's chunk after it, which is how the service worker knows to leave it out.

export { default as CameraPanel } from './CameraPanel.svelte';
export { default as PhotoResult } from './PhotoResult.svelte';
