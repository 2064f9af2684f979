import type { InputSummary } from '@tfshape/validator';
import type { DiskExplanation, Explanation } from './explanation.js';

const NONE = '-';

function listed(parts: readonly unknown[]): string {
  return parts.filter(Boolean).join(', ');
}

function diskRow(disk: DiskExplanation, order: number): string[] {
  const { key, name, deviceName, size, type, source, mode, autoDelete, replicaZones, snapshotPolicies } = disk;
  return [
    String(order),
    key ?? '(boot)',
    name ?? NONE,
    deviceName ?? NONE,
    size === null ? NONE : `${size} GB ${type}`,
    source.name === null ? source.kind : `${source.kind} ${source.name}`,
    listed([
      mode === 'READ_ONLY' && 'read-only',
      autoDelete && 'deleted with the VM',
      replicaZones && `in ${replicaZones.join(' and ')}`,
      snapshotPolicies.length > 0 && `snapshots by ${snapshotPolicies.join(' and ')}`,
    ]),
  ];
}

function describeAccount(account: Explanation['serviceAccount']): string {
  if (!account) return 'none';
  return account.created ? `${account.created} (created)` : (account.email ?? 'the default of Compute Engine');
}

function facts({
  project,
  zone,
  machineType,
  confidential,
  preemptible,
  scheduling,
  lifecycle,
  serviceAccount: account,
  group,
  policies,
}: Explanation): string[][] {
  const ports = Object.entries(group?.namedPorts ?? {}).map(([name, port]) => `${name}:${port}`);
  const rows = {
    place: `${project}, ${zone}`,
    machine: listed([
      machineType,
      confidential && 'confidential',
      preemptible && 'preemptible',
      lifecycle?.deletionProtection && 'protected from deletion',
    ]),
    scheduling:
      scheduling &&
      listed([
        scheduling.provisioningModel,
        `${scheduling.onHostMaintenance} on maintenance`,
        scheduling.automaticRestart ? 'automatic restart' : 'no automatic restart',
        scheduling.maxRunSeconds !== null && `runs ${scheduling.maxRunSeconds} s at most`,
        scheduling.terminationAction && `${scheduling.terminationAction} on termination`,
      ]),
    account: describeAccount(account),
    group: group && listed([`${group.name} (${group.created ? 'created' : 'joined'})`, ...ports]),
    policies: listed(policies.map(({ name, kind }) => `${name} (${kind.replace('-', ' ')})`)),
  };
  return Object.entries(rows).flatMap(([label, text]) => (text ? [[label, text]] : []));
}

/** An explanation, laid out for people. */
export function summarize(explanation: Explanation): InputSummary {
  const { mode, name, bootDisk, disks, resources } = explanation;
  const rows = [...(bootDisk ? [diskRow(bootDisk, 0)] : []), ...disks.map((disk, index) => diskRow(disk, index + 1))];
  const diskTables = rows.length > 0 ? [[['#', 'disk', 'name', 'device', 'size', 'source', ''], ...rows]] : [];
  return {
    data: explanation,
    title: `${mode.replace('-', ' ')} ${name}${mode.endsWith('template') ? '…' : ''}`,
    tables: [facts(explanation), ...diskTables, resources.map((address) => [address])],
  };
}
