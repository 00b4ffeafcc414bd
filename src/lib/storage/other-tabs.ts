const channel = new BroadcastChannel('farkle-scorekeeper');
/** A broadcast channel does not hear its own messages. */
const ownWrites = new EventTarget();

/** Says that what is stored has changed. */
export function announceWrite(): void {
  channel.postMessage(null);
  ownWrites.dispatchEvent(new Event('write'));
}

/** Calls back when another tab has written, and on coming back into view. Returns how to stop. */
export function watchWrites(callback: () => void): () => void {
  const watching = new AbortController();
  channel.addEventListener('message', callback, watching);
  document.addEventListener('visibilitychange', callback, watching);
  return () => watching.abort();
}

/** Calls back after every write, whether by this tab or another, for as long as the page lives. */
export function watchAllWrites(callback: () => void): void {
  ownWrites.addEventListener('write', callback);
  watchWrites(callback);
}
