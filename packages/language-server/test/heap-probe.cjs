// Preloaded into the server, to answer each message with the size of its heap.
process.on('message', () => {
  globalThis.gc();
  process.send(process.memoryUsage().heapUsed);
});
