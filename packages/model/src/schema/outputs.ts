import type { Source } from '@tfshape/core';
import { isRecord } from '@tfshape/hcl';
import type { ModuleInterface, Output, ProviderRequirement } from '../shape.js';
import type { SchemaObject } from './json-schema.js';
import { invalidSchema } from './parse.js';

type Stored = Readonly<Record<string, unknown>>;

/** The keys under the root's `x-terraform`. A schema without one says nothing of that part. */
const KEYS = ['outputs', 'requires'] as const;

function mapValues<T>(entries: ReadonlyMap<string, T>, store: (value: T) => Stored): Stored {
  return Object.fromEntries([...entries].map(([name, value]) => [name, withoutEmpty(store(value))]));
}

function withoutEmpty(record: Stored): Stored {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined && value !== false));
}

/** An interface's outputs and requirements, as members of `x-terraform`. */
export function storeOutputs({ outputs, requires }: ModuleInterface): Stored {
  const storeProvider = ({ aliases, ...rest }: ProviderRequirement): Stored => ({
    ...rest,
    aliases: aliases.length > 0 && aliases,
  });
  return {
    outputs: outputs && mapValues(outputs, (output) => ({ ...output })),
    requires:
      requires &&
      withoutEmpty({ terraform: requires.terraform, providers: mapValues(requires.providers, storeProvider) }),
  };
}

export function readOutputs(
  annotation: object | undefined,
  source: Source,
): Pick<ModuleInterface, 'outputs' | 'requires'> {
  const record = (value: unknown, key: string): Stored => {
    if (isRecord(value)) return value;
    throw invalidSchema(source, `Under x-terraform, ${key} must be an object.`, key);
  };
  const readEach = <T>(value: unknown, key: string, read: (stored: Stored) => T): Map<string, T> =>
    new Map(Object.entries(record(value, key)).map(([name, stored]) => [name, read(record(stored, name))]));
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  const readOutput = (stored: Stored): Output => ({
    description: text(stored.description),
    deprecated: text(stored.deprecated),
    sensitive: stored.sensitive === true,
    ephemeral: stored.ephemeral === true,
  });
  const readProvider = (stored: Stored): ProviderRequirement => ({
    source: text(stored.source),
    version: text(stored.version),
    aliases: Array.isArray(stored.aliases) ? stored.aliases.map(String) : [],
  });
  const { outputs, requires } = record(annotation ?? {}, 'x-terraform');
  const required = requires === undefined ? undefined : record(requires, 'requires');
  return {
    outputs: outputs === undefined ? undefined : readEach(outputs, 'outputs', readOutput),
    requires: required && {
      terraform: text(required.terraform),
      providers: readEach(required.providers ?? {}, 'providers', readProvider),
    },
  };
}

/** `schema` without its outputs or requirements if `earlier` says nothing of them, so that the two can be equal. */
export function limitedTo(schema: SchemaObject, earlier: SchemaObject): SchemaObject {
  const annotation = schema['x-terraform'];
  if (!annotation) return schema;
  const unknown: readonly string[] = KEYS.filter((key) => !Object.hasOwn(earlier['x-terraform'] ?? {}, key));
  return {
    ...schema,
    'x-terraform': Object.fromEntries(Object.entries(annotation).filter(([key]) => !unknown.includes(key))),
  };
}
