export { gitHost } from './git-host.js';
