import type { Location } from '@tfshape/core';
import type { Value } from '@tfshape/hcl';
import { mappingOf, merged, openMappingOf } from '../feeds/mappings.js';
import { deepMerged } from './deep-merge.js';

/** What a Terragrunt file says about a module and its inputs. */
export interface Settings {
  /** The `inputs` of each file that has some, of which the later ones win. */
  readonly inputs: readonly Value[];
  /** With the place of its `terraform` block. */
  readonly source?: { readonly value: Value; readonly at: Location } | undefined;
  /** The attributes of each block, by its label. */
  readonly generate: ReadonlyMap<string, Value>;
  readonly extraArguments: ReadonlyMap<string, Value>;
  /** A file that it includes could not be read, and may set anything. */
  readonly isPartial: boolean;
}

export const UNKNOWN_SETTINGS: Settings = {
  inputs: [openMappingOf([])],
  generate: new Map(),
  extraArguments: new Map(),
  isPartial: true,
};

export function withIncluded(included: Settings, own: Settings, isDeep: boolean): Settings {
  const inputs = [...included.inputs, ...own.inputs];
  return {
    inputs: isDeep && inputs.length > 0 ? [...inputs, deepMerged(merged(included.inputs), merged(own.inputs))] : inputs,
    source: own.source ?? included.source,
    generate: new Map([...included.generate, ...own.generate]),
    extraArguments: new Map([...included.extraArguments, ...own.extraArguments]),
    isPartial: included.isPartial || own.isPartial,
  };
}

/** A file as `read_terragrunt_config` and an exposed `include` give it. Its other blocks are unknown. */
export function exposed({ inputs, source, generate, isPartial }: Settings, locals: Value): Value {
  const mappingOfAll = isPartial ? openMappingOf : mappingOf;
  return openMappingOf([
    { name: 'locals', value: locals },
    { name: 'inputs', value: merged(inputs) },
    { name: 'generate', value: mappingOfAll([...generate].map(([name, value]) => ({ name, value }))) },
    { name: 'terraform', value: openMappingOf(source ? [{ name: 'source', value: source.value }] : []) },
  ]);
}
