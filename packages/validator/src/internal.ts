// For tfshape's own packages. Nothing here is promised to users.

export { inputPathsAt } from './each.js';
export { Input, type Problem } from './input.js';
export { Blame, type Culprit, holderOf, resolveKey, type Suspects, writtenKeyOf } from './origins/blame.js';
export { droppedKeysOf, type Fit, FitWalk } from './origins/fit.js';
export { documentOf, locate, outlineAt, type Written } from './origins/place.js';
export { callsIn, valuesIn } from './report/marked-code.js';
export { type PlacedFinding, Reporter } from './report/reporter.js';
export { type NameSets, secretNamesOf } from './report/secret-names.js';
export { blot, blotRanges } from './report/secret-text.js';
export { Secrets } from './report/secrets.js';
export { canBeTurnedOff, ignoreComment } from './report/suppression.js';
export { guessIntendedKey } from './terraform/intended-key.js';
export { changedText, pathsMadeText, pathsOfDates } from './terraform/retyped.js';
export { explainIssues, explainNull } from './terraform/variables.js';
