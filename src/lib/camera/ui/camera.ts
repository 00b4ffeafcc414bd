// The one door to the camera, so that its code, words and model load only when it is first used.
// The build names this file's chunk after it, which is how the service worker knows to leave it out.

export { default as CameraPanel } from './CameraPanel.svelte';
export { default as PhotoResult } from './PhotoResult.svelte';
