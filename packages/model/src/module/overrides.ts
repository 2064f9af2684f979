import { literalString } from '@tfshape/hcl';
import type { ModuleBlock } from './module.js';

/** Nested blocks that an override merges argument by argument. It replaces all others. */
const MERGED_BLOCKS: readonly string[] = ['lifecycle', '_'];

/** A `dynamic` block counts as the blocks that it makes. */
function kindOf({ type, labels }: ModuleBlock): string | undefined {
  return type === 'dynamic' ? labels[0] : type;
}

/** `base` with the arguments of `override`, whose nested blocks replace all those of the same type. */
export function mergeBlocks(base: ModuleBlock, override: ModuleBlock): ModuleBlock {
  const replaced = new Set(override.blocks.map(kindOf));
  const added = override.blocks.map((block) => {
    const original = MERGED_BLOCKS.includes(block.type) && base.blocks.find(({ type }) => type === block.type);
    return original ? mergeBlocks(original, block) : block;
  });
  return {
    ...base,
    arguments: new Map([...base.arguments, ...override.arguments]),
    blocks: [...base.blocks.filter((block) => !replaced.has(kindOf(block))), ...added],
  };
}

function withoutArguments(block: ModuleBlock, names: ReadonlySet<string>): ModuleBlock {
  return { ...block, arguments: new Map([...block.arguments].filter(([name]) => !names.has(name))) };
}

/** `backend` and `cloud` replace each other. */
function settingOf({ type, labels }: ModuleBlock): string {
  return type === 'cloud' || type === 'backend' ? 'backend' : [type, ...labels].join('.');
}

/** A `terraform` block without what `override` sets. A module may have many, so each loses its part. */
export function withoutSettings(base: ModuleBlock, override: ModuleBlock): ModuleBlock {
  const isRequirements = ({ type }: ModuleBlock): boolean => type === 'required_providers';
  const providers = new Set(override.blocks.filter(isRequirements).flatMap((block) => [...block.arguments.keys()]));
  const replaced = new Set(override.blocks.map(settingOf));
  const blocks = base.blocks.flatMap((block) => {
    if (isRequirements(block)) return [withoutArguments(block, providers)];
    return replaced.has(settingOf(block)) ? [] : [block];
  });
  return { ...withoutArguments(base, new Set(override.arguments.keys())), blocks };
}

export function aliasOf(provider: ModuleBlock): string | undefined {
  return literalString(provider.arguments.get('alias')?.value);
}
