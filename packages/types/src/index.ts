export type * from './generated/compute-vm.js';
