import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describeSystemError } from '@tfshape/core/node';
import { assertSound, isSchemaObject, type SchemaObject, withoutRequiring } from '@tfshape/model';
import { lock } from 'proper-lockfile';
import semver from 'semver';
import { EXIT, type ExitCode, UsageError } from '../exit.js';
import { writeFiles } from '../files/write.js';
import { type Interface, type InterfaceFlags, loadInterface } from '../interfaces/load.js';
import { namesSetBy, schemaOfModule } from '../registry/interface-schema.js';
import { asPublished, RegistryEntry } from '../registry/registry.js';
import { stderr, stdout } from '../terminal.js';

interface Flags extends InterfaceFlags {
  readonly to: string;
  readonly version: string;
  readonly baseUrl: string;
  readonly name?: string;
  readonly defaults?: string;
  readonly fileMatch?: readonly string[];
}

/** A lock that a killed run left behind goes stale within the time that the next run waits. */
const LOCKING = { stale: 5000, retries: { retries: 100, minTimeout: 50, maxTimeout: 250 } };

function schemaOf(from: Interface, supplied: readonly string[]): SchemaObject {
  if (!('schema' in from)) return schemaOfModule(from, supplied);
  assertSound(from);
  if (!isSchemaObject(from.schema)) throw new UsageError('A schema that is only true or false cannot be published.');
  return withoutRequiring(from.schema, supplied);
}

function nameOf({ name, schema: file }: Flags, { title }: SchemaObject): string {
  const isSafe = (text: string): boolean => /^[A-Za-z0-9][\w.-]*$/.test(text) && text !== 'catalog.json';
  const candidates =
    name === undefined ? [title, basename(file ?? '').replace(/(?:\.schema)?\.(?:json|ya?ml)$/i, '')] : [name];
  const found = candidates.find((candidate) => candidate !== undefined && isSafe(candidate));
  if (found === undefined)
    throw new UsageError('Give the schema a --name of letters, digits, dots, hyphens and underscores.');
  return found;
}

/** Two runs at once would each write a catalog that lacks the other's version. */
async function lockRegistry(root: string): Promise<() => Promise<void>> {
  try {
    mkdirSync(root, { recursive: true });
    return await lock(root, { ...LOCKING, lockfilePath: join(root, '.lock') });
  } catch (error) {
    throw new UsageError(`Cannot write to ${root}: ${describeSystemError(error)}.`);
  }
}

export async function run(flags: Flags): Promise<ExitCode> {
  const version = semver.valid(flags.version);
  if (!version) throw new UsageError(`${flags.version} is not a semantic version, such as 1.4.0.`);
  if (!/^https?:\/\/[^\s?#@]+$/.test(flags.baseUrl) || !URL.canParse(flags.baseUrl))
    throw new UsageError('--base-url takes an http or https address with no credentials, query or fragment.');
  const release = {
    version,
    schema: asPublished(schemaOf(await loadInterface(flags), namesSetBy(flags.defaults))),
    isFromModule: flags.module !== undefined,
    fileMatch: flags.fileMatch,
  };
  const name = nameOf(flags, release.schema);
  const unlock = await lockRegistry(flags.to);
  try {
    const entry = new RegistryEntry(flags.to, name, flags.baseUrl);
    const objections = entry.objections(release);
    for (const line of objections) stderr.line(line);
    if (objections.length > 0) return EXIT.found;
    writeFiles(entry.filesFor(release));
    stdout.line(`${entry.has(version) ? 'Already published' : 'Published'}: ${entry.urlOf(version)}`);
    return EXIT.ok;
  } finally {
    await unlock();
  }
}
