/** Docker kills a container ten seconds after it has asked it to stop. */
const GRACE_MS = 5000;
const SWEEP_MS = 50;
const SIGNALS = ['SIGTERM', 'SIGINT'];

/** On a signal, takes no more requests, and gives those under way a moment. A second signal cuts them off. */
export function stopOnSignal(server, broker) {
  function stop() {
    if (!server.listening) return server.closeAllConnections();
    server.close();
    broker?.close();
    // A connection that is busy now would be kept alive after its answer.
    setInterval(() => server.closeIdleConnections(), SWEEP_MS).unref();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
  }
  for (const signal of SIGNALS) process.on(signal, stop);
}
