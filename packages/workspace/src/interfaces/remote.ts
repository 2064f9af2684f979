import { findingOf, InputError, type Source } from '@tfshape/core';
import { decodeSource } from '@tfshape/core/node';
import { RedirectedSource } from '@tfshape/model';
import { readLimited } from '../files/stream.js';

const TIMEOUT_SECONDS = 10;

async function download(url: URL): Promise<{ readonly bytes: Uint8Array; readonly foundAt: string }> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) });
  if (!response.ok) throw new Error(`the server answers ${response.status}`);
  return { bytes: await readLimited(response.body ?? []), foundAt: response.url };
}

function describeFailure({ name, message, cause }: Error): string {
  if (name === 'TimeoutError') return `it takes more than ${TIMEOUT_SECONDS} seconds, which is the limit`;
  return cause instanceof Error ? cause.message : message;
}

/** Messages name an address without its credentials and its query, which may hold a token. */
export async function fetchSchema(url: URL, allowed: boolean): Promise<Source> {
  const name = `${url.protocol}//${url.host}${url.pathname}`;
  const refuse = (message: string, help?: string): never => {
    throw InputError.in(name, findingOf('remote-schema', message, help));
  };
  if (!/^https?:$/.test(url.protocol)) refuse(`The schema ${name} is neither a file nor at an http or https address.`);
  if (!allowed) refuse(`The schema ${name} is remote.`, 'Pass --allow-remote to fetch it.');
  if (url.username || url.password)
    refuse(`The address of the schema ${name} holds credentials, which are never sent.`);
  const { bytes, foundAt } = await download(url).catch((error: Error) =>
    refuse(`Cannot fetch ${name}: ${describeFailure(error)}.`),
  );
  const source = decodeSource(name, bytes);
  return foundAt === url.href ? source : new RedirectedSource(source, new URL(foundAt));
}
