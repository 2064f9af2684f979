// A program that checks its working folder through the library, with the cache that a long-lived program keeps.
import { diskHost } from '../packages/core/dist/node.js';
import { Workspace } from '../packages/workspace/dist/index.js';

const { diagnostics, hasChecked } = await new Workspace({ host: diskHost }).check(['.']);
process.exitCode = hasChecked && diagnostics.length === 0 ? 0 : 1;
