export { type ServerOptions, serve } from './server.js';
