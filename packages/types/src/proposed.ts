export type * from './generated/compute-vm-proposed.js';
