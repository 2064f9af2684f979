import { dirname, join } from 'node:path';
import { Source } from '@tfshape/core';
import { attributeNamed, type Block, literalString, parseHcl } from '@tfshape/hcl';
import { type Plugin, readConfigurationAsValues, readDocument } from '@tfshape/validator';
import { blotRanges } from '@tfshape/validator/internal';
import { isLocalAddress, type Migrator, type Workspace } from '@tfshape/workspace';
import { type Mask, overlay, rangesBeyond } from './masks.js';

export interface MigrationParts {
  readonly workspace: Workspace;
  readonly migrator: Migrator;
  readonly plugin: Plugin;
}

function addressOf({ body }: Block): string {
  return literalString(attributeNamed(body, 'source')?.value) ?? '';
}

async function maskOfCalls({ name, text }: Source, { workspace, migrator, plugin }: MigrationParts): Promise<Mask> {
  const folder = dirname(name);
  const isCall = (block: Block): boolean => block.type === 'module' && migrator.isCallToIt(addressOf(block), folder);
  const addresses = parseHcl(text).body.blocks.filter(isCall).map(addressOf).filter(isLocalAddress);
  const copies = addresses.map((address) => join(folder, address)).filter((copy) => workspace.moduleIn(copy));
  const validators = [
    plugin.validator(),
    ...(await Promise.all(copies.map((module) => workspace.validatorOf({ module })))),
  ];
  return (shown) => {
    const document = readConfigurationAsValues(new Source(name, shown));
    return overlay([
      blotRanges(document.source.text, rangesBeyond(document.source.text, isCall)),
      ...[...new Set(validators)].map((validator) => validator.maskedText(document)),
    ]);
  };
}

/** Hides what the plug-in takes as sensitive, and what the file's own interface does. */
export async function migrationMask(source: Source, parts: MigrationParts): Promise<Mask> {
  if (source.name.endsWith('.tf')) return maskOfCalls(source, parts);
  const own = await parts.migrator.ownValidatorOf(source);
  const validators = own ? [parts.plugin.validator(), own] : [parts.plugin.validator()];
  return (shown) => {
    const document = readDocument(new Source(source.name, shown));
    return overlay(validators.map((validator) => validator.maskedText(document)));
  };
}
