import type { DiskExplanation, Explanation } from '@tfshape/compute-vm';
import { inert, printTable, stdout } from '../terminal.js';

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
    account: account
      ? account.created
        ? `${account.created} (created)`
        : (account.email ?? 'the default of Compute Engine')
      : 'none',
    group: group && listed([`${group.name} (${group.created ? 'created' : 'joined'})`, ...ports]),
    policies: listed(policies.map(({ name, kind }) => `${name} (${kind.replace('-', ' ')})`)),
  };
  return Object.entries(rows).flatMap(([label, text]) => (text ? [[label, text]] : []));
}

export function printExplanation(label: string, explanation: Explanation): string {
  const { mode, name, bootDisk, disks, resources } = explanation;
  const rows = [...(bootDisk ? [diskRow(bootDisk, 0)] : []), ...disks.map((disk, index) => diskRow(disk, index + 1))];
  const sections = [
    `${stdout.colours().bold(inert(`${label}: ${mode.replace('-', ' ')} ${name}${mode.endsWith('template') ? '…' : ''}`))}\n${printTable(facts(explanation), '  ')}`,
    rows.length > 0 && printTable([['#', 'disk', 'name', 'device', 'size', 'source', ''], ...rows], '  '),
    printTable(
      resources.map((address) => [address]),
      '  ',
    ),
  ];
  return `${sections.filter(Boolean).join('\n')}\n`;
}
