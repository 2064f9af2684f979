// What a variable's type refuses, whatever the inputs are.
import { type Finding, findingOf, type Location, nearNames } from '@tfshape/core';
import { describeType, type Type } from '@tfshape/hcl';
import { convertedType, type Origin } from '@tfshape/hcl/origins';
import { typeOf } from '@tfshape/model';
import { type Fit, locate } from '@tfshape/validator/internal';
import { type Fitting, placeOfInput, printInputPath } from './fitting.js';

/** Where a value is spelt out, if it is. */
function placeOfWritten(origin: Origin): Location | undefined {
  const isWritten = origin.kind === 'literal' || (origin.kind === 'built' && origin.form === 'written');
  return isWritten ? locate({ origin }) : undefined;
}

function report(fitting: Fitting, at: Location | undefined, { path }: Fit, finding: Finding): void {
  const place = at ?? placeOfInput(fitting, path);
  if (place) fitting.context.findings.add(place, { ...finding, path });
}

export function checkType(fitting: Fitting, origin: Origin, type: Type, fit: Fit): void {
  if (!fitting.judgesTypes || !fit.isSure) return;
  const wanted = typeOf(fit.shape);
  if (convertedType(type, wanted)) return;
  const found = type.kind === 'tuple' ? 'a list' : describeType(type);
  const message = `${printInputPath(fit.path)} must be ${describeType(wanted)}, but it is ${found}.`;
  report(fitting, placeOfWritten(origin), fit, findingOf('wrong-type', message));
}

/** A near name that the type drops is reported as the name to correct. */
function isReportedAsSlip({ context }: Fitting, origin: Origin, name: string): boolean {
  return origin.kind === 'site' ? context.explainedSites.has(origin.child(name)) : origin.kind === 'built';
}

/** An object that copies the attributes of a variable has forgotten this one, which is why nothing reads it there. */
function explainForgotten({ context }: Fitting, origin: Origin, name: string): void {
  for (const member of origin.kind === 'built' ? origin.members.values() : [])
    if (member.kind === 'site' && member.parent) context.explainedSites.add(member.parent.child(name));
}

export function checkRequired(fitting: Fitting, origin: Origin, fit: Fit): void {
  const { shape, path, isSure, overrides } = fit;
  // One layer of a merge need not have everything.
  if (!fitting.judgesTypes || !isSure || overrides || shape.kind !== 'object') return;
  for (const [name, { required }] of shape.attributes) {
    if (!required) continue;
    const { names, isOpen, isEmpty } = fitting.context.keys.of(origin);
    if (isOpen || isEmpty || names.has(name)) continue;
    const dropped = [...names].filter((other) => !shape.attributes.has(other));
    if (nearNames(name, dropped).some((near) => isReportedAsSlip(fitting, origin, near))) continue;
    explainForgotten(fitting, origin, name);
    const at = placeOfWritten(origin);
    const message = `${printInputPath(path)} needs the attribute ${name}, which this value never has.`;
    report(fitting, at, fit, { ...findingOf('missing-attribute', message), remedy: at && { kind: 'add', name } });
  }
}
