/** What the help says of the plug-ins. It stands apart from them, so that parsing the flags need not load any. */
export const PLUGIN_NAMES = {
  main: 'compute-vm',
  migratesFrom: 'v54',
  schemas: ['compute-vm', 'compute-vm-proposed'],
} as const;
