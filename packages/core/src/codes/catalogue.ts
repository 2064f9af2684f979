import { COMMAND_CODES } from './commands.js';
import type { CodeDescription } from './describe.js';
import { FLOW_CODES, LINT_CODES } from './flows.js';
import { INPUT_CODES } from './inputs.js';

const ALL = [...INPUT_CODES, ...FLOW_CODES, ...LINT_CODES, ...COMMAND_CODES];

/** A code of tfshape's own. A module's rules and a schema's constraints bring further ones. */
export type Code = (typeof ALL)[number]['code'];

export const CATALOGUE = Object.fromEntries(ALL.map((entry) => [entry.code, entry])) as Record<Code, CodeDescription>;
