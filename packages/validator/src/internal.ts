// For tfshape's own packages. Nothing here is promised to users.
export { type PlacedFinding, Reporter } from './report/reporter.js';
export { type NameSets, secretNamesOf } from './report/secret-names.js';
export { blot, blotRanges } from './report/secret-text.js';
export { Secrets } from './report/secrets.js';
