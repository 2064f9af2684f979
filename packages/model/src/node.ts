import { readdirSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findingOf, InputError, type Source } from '@tfshape/core';
import { loadSource, unreadable } from '@tfshape/core/node';
import { isConfigurationFile, parseModule } from './module/parse-module.js';
import { bundleSchema, type SchemaDocument, type SchemaFetcher } from './schema/bundle.js';
import type { ModuleInterface } from './shape.js';

/** The paths of the `.tf` and `.tf.json` files in a folder. */
export function configurationFilesIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries
      .filter((entry) => !entry.isDirectory() && isConfigurationFile(entry.name))
      .map(({ name }) => join(folder, name));
  } catch (error) {
    throw unreadable(folder, error);
  }
}

/** The interface of the module in a folder. Throws an `InputError` if there is none, or it is invalid. */
export function loadModule(folder: string): ModuleInterface {
  const files = configurationFilesIn(folder);
  if (files.length === 0)
    throw InputError.in(folder, findingOf('invalid-module', `There is no .tf or .tf.json file in ${folder}.`));
  return parseModule(
    files.map((file) => loadSource(file)),
    basename(resolve(folder)),
  );
}

function refuseRemote(url: URL): Source {
  throw InputError.in(url.href, findingOf('remote-schema', `The schema ${url.href} is not a local file.`));
}

/** A schema file with everything that it refers to. Only `fetchRemote` can reach beyond the disk. */
export function loadSchema(location: string | URL, fetchRemote: SchemaFetcher = refuseRemote): Promise<SchemaDocument> {
  return bundleSchema(typeof location === 'string' ? pathToFileURL(location) : location, (url) =>
    url.protocol === 'file:' && !url.host ? loadSource(relative('', fileURLToPath(url)) || '.') : fetchRemote(url),
  );
}
