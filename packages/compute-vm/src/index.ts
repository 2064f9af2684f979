export { isFabricAddress, namesComputeVm, refOf, resemblesComputeVm } from './address.js';
export { explain } from './explain.js';
export type { DiskExplanation, DiskSource, Explanation, Scheduling } from './explanation.js';
export { type Migration, type MigrationOptions, migrateFromV54 } from './migration/migrate.js';
export { computeVmInterface, RELEASE, RELEASE_ADDRESS, RELEASE_DIGEST } from './release.js';
export { computeVmCodes, ruleSets } from './rules/index.js';
export { computeVmSchema } from './schemas.js';
export { computeVmValidator, validateComputeVm } from './validate.js';
export type { Mode } from './vm.js';
