export type Severity = 'error' | 'warning';

/**
 * What happens if the file goes to Terraform as it is.
 *
 * - `rejected`: Terraform refuses it before it asks a provider.
 * - `silent`: Terraform goes on, with something other than what was written.
 * - `late`: the variables pass, and the plan, the provider or the API refuses them.
 * - `schema`: any other constraint of the schema, or something that keeps tfshape from its job.
 */
export type Effect = 'rejected' | 'silent' | 'late' | 'schema';

/** What a diagnostic code means. The reference of codes is generated from these. */
export interface CodeDescription {
  readonly code: string;
  readonly severity: Severity;
  readonly effect: Effect;
  readonly reason: string;
  /** An input that has the mistake, or a command that reports it. */
  readonly example: string;
}

export function code<Name extends string>(
  name: Name,
  severity: Severity,
  effect: Effect,
  reason: string,
  example: string,
): CodeDescription & { readonly code: Name } {
  return { code: name, severity, effect, reason, example };
}
