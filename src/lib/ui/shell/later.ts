// The notices that only a fault of storage needs.

export { default as ExportUnsaved } from './ExportUnsaved.svelte';
export { default as Unreadable } from './Unreadable.svelte';
