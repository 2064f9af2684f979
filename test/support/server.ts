import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Serves on loopback until the test ends, and returns the address. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export function serveFolder(folder) {
  return serve(({ url }, response) =>
    existsSync(join(folder, url)) ? response.end(readFileSync(join(folder, url))) : response.writeHead(404).end(),
  );
}
