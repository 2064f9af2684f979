import { basename, normalize, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findingOf, InputError, type Source } from '@tfshape/core';
import { diskHost, loadSource } from '@tfshape/core/node';
import { moduleFilesIn } from './module/files.js';
import { parseModule } from './module/read-module.js';
import { bundleSchema, type SchemaDocument, type SchemaFetcher } from './schema/bundle.js';
import type { ModuleInterface } from './shape.js';

/** The paths of a module's files on disk. */
export function configurationFilesIn(folder: string): string[] {
  return moduleFilesIn(diskHost, folder).map(normalize);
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
