export { printResource, type ResourceOptions } from './resource/print-resource.js';
export { ProviderSchema } from './resource/provider-schema.js';
export { printTypes } from './types/print-types.js';
export { type CallOptions, type FactoryOptions, printFactory, printForwarding } from './wiring.js';
