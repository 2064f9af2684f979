import { existsSync } from 'node:fs';
import { loadSource } from '@tfshape/core/node';
import { isRecord } from '@tfshape/hcl';
import { UsageError } from '../exit.js';

/** One schema in SchemaStore's catalog format. */
export interface CatalogEntry {
  readonly name: string;
  readonly description: string;
  readonly url: string;
  readonly fileMatch?: readonly string[] | undefined;
  readonly versions?: Readonly<Record<string, string>>;
}

export interface Catalog {
  readonly $schema: string;
  readonly version: number;
  readonly schemas: readonly CatalogEntry[];
}

export function loadCatalog(path: string): Catalog {
  if (!existsSync(path)) return { $schema: 'https://www.schemastore.org/schema-catalog.json', version: 1, schemas: [] };
  const { text } = loadSource(path);
  try {
    const catalog = JSON.parse(text);
    if (catalog.schemas.every(isRecord)) return catalog;
  } catch {}
  throw new UsageError(`${path} is not a schema catalog. Repair or remove it.`);
}

/** Other entries, and whatever else people have added, stay as they are. */
export function withEntry(catalog: Catalog, entry: CatalogEntry): Catalog {
  const index = catalog.schemas.findIndex(({ name }) => name === entry.name);
  const existing = catalog.schemas[index];
  const merged = { ...existing, ...entry, fileMatch: entry.fileMatch ?? existing?.fileMatch };
  return { ...catalog, schemas: existing ? catalog.schemas.with(index, merged) : [...catalog.schemas, merged] };
}
