import { type SchemaObject, schemaDocument } from '@tfshape/model';
import proposed from '@tfshape/schemas/compute-vm-proposed.schema.json' with { type: 'json' };
import type { ResolvedComputeVm } from '@tfshape/types';
import type { Plugin, SourceMatch } from '@tfshape/validator';
import { isFabricAddress, namesComputeVm, refOf, resemblesComputeVm } from './address.js';
import { explain } from './explain.js';
import { migrateFromV54 } from './migration/migrate.js';
import { computeVmInterface, RELEASE, RELEASE_ADDRESS, RELEASE_DIGEST } from './release.js';
import { computeVmCodes, ruleSets } from './rules/index.js';
import { computeVmSchema } from './schemas.js';
import { summarize } from './summary.js';
import { computeVmValidator } from './validate.js';

function originOf(address: string): SourceMatch['origin'] {
  if (isFabricAddress(address)) return 'official';
  return /fabric/i.test(address) ? 'fork' : 'unknown';
}

/** All that tfshape knows about compute-vm, for the `plugins` of a workspace. */
export const computeVmPlugin: Plugin = {
  name: 'compute-vm',
  release: {
    ref: RELEASE,
    address: RELEASE_ADDRESS,
    fingerprint: { marker: 'tpu.tf', file: 'variables.tf', sha256: RELEASE_DIGEST },
  },
  schemas: {
    'compute-vm': computeVmSchema,
    'compute-vm-proposed': schemaDocument(proposed as object as SchemaObject, 'compute-vm-proposed'),
  },
  matchSource: (address) => (namesComputeVm(address) ? { origin: originOf(address), ref: refOf(address) } : undefined),
  resembles: resemblesComputeVm,
  interface: computeVmInterface,
  validator: computeVmValidator,
  ruleSets,
  codes: computeVmCodes,
  explain: (values) => summarize(explain(values as ResolvedComputeVm)),
  migration: {
    from: 'v54',
    migrate: (source, { isCallToIt, ...options }) => migrateFromV54(source, { ...options, isComputeVm: isCallToIt }),
  },
};
