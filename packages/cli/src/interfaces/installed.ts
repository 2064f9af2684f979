import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { memoize } from '@tfshape/core';
import { loadSource } from '@tfshape/core/node';
import { attributeNamed, literalString } from '@tfshape/hcl';
import type { ModuleCall } from '@tfshape/validator';
import { ancestorsOf } from '../files/ignores.js';

const MANIFEST = join('.terraform', 'modules', 'modules.json');

interface InstalledModule {
  readonly Key: string;
  readonly Source: string;
  readonly Version?: string;
  readonly Dir: string;
}

/** `terraform init` records an address with its defaults spelt out. This takes them away again. */
function essenceOf(address: string): string {
  return address
    .replace(/^(?:\w+::)?(?:\w+:\/\/)?(?:[\w.-]+@)?(?:registry\.(?:terraform\.io|opentofu\.org)\/)?/, '')
    .replace(/\.git(?=[/?]|$)/, '')
    .replace(/[/:]+/g, '/');
}

/** A manifest that cannot be read installs nothing. */
const installedAbove = memoize((folder: string): InstalledModule[] => {
  const root = ancestorsOf(folder).find((ancestor) => existsSync(join(ancestor, MANIFEST)));
  if (root === undefined) return [];
  try {
    const { Modules }: { Modules: InstalledModule[] } = JSON.parse(loadSource(join(root, MANIFEST)).text);
    return Modules.map((entry) => ({
      ...entry,
      Key: `.${entry.Key}`,
      Source: essenceOf(entry.Source),
      Dir: join(root, entry.Dir),
    }));
  } catch {
    return [];
  }
});

/** The folder into which `terraform init` put a call's module, unless the call has changed since. */
export function installedFolder(call: ModuleCall, address: string, folder: string): string | undefined {
  const pinned = /^\s*=?\s*v?(\d[\w.+-]*)\s*$/.exec(
    literalString(attributeNamed(call.block.body, 'version')?.value) ?? '',
  )?.[1];
  return installedAbove(folder).find(
    ({ Key, Source, Version, Dir }) =>
      Key.endsWith(`.${call.name}`) &&
      Source === essenceOf(address) &&
      (!pinned || pinned === Version) &&
      existsSync(Dir),
  )?.Dir;
}
