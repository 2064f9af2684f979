import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';

type Values = Record<string, unknown>;

/** Mulberry32, so that every run times the same files. */
function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A valid compute-vm input of 20 to 70 lines, with the features in about the shares that a real fleet has. */
export function vmOf(index: number): Values {
  const random = randomFrom(index + 1);
  const pick = <T>(...choices: T[]): T => choices[Math.floor(random() * choices.length)] as T;
  const sometimes = (share: number, values: Values): Values => (random() < share ? values : {});
  const region = pick('europe-west1', 'us-central1', 'asia-east1');
  const env = pick('dev', 'test', 'prod');
  const nic = (subnet: string): Values => ({
    network: `projects/net-${env}/global/networks/${subnet}`,
    subnetwork: `projects/net-${env}/regions/${region}/subnetworks/${subnet}`,
    ...sometimes(0.2, { nat: true }),
    ...sometimes(0.3, { addresses: { internal: `10.${index % 200}.0.${2 + (index % 250)}` } }),
  });
  const disk = (): Values => ({
    initialize_params: {
      size: pick(50, 100, 500),
      type: pick('pd-ssd', 'pd-balanced'),
      ...sometimes(0.1, { replica_zone: `${region}-c` }),
    },
    ...sometimes(0.3, { snapshot_schedule: ['nightly'] }),
  });
  return {
    name: `${pick('web', 'db', 'batch', 'cache')}-${index}`,
    project_id: `shop-${env}`,
    zone: `${region}-b`,
    machine_type: pick('e2-medium', 'n2-standard-4', 'c3-highcpu-8'),
    network_interfaces: random() < 0.2 ? [nic('apps'), nic('transit')] : [nic('apps')],
    labels: { env, team: pick('search', 'checkout', 'data'), cost_center: `cc-${index % 40}` },
    tags: pick(['ssh'], ['ssh', 'http-server']),
    boot_disk: {
      initialize_params: { size: pick(20, 50) },
      source: { image: pick('debian-cloud/debian-13', 'cos-cloud/cos-stable') },
    },
    ...sometimes(0.5, { attached_disks: { data: disk(), ...sometimes(0.3, { logs: disk() }) } }),
    ...sometimes(0.2, {
      snapshot_schedules: { nightly: { schedule: { daily: { days_in_cycle: 1, start_time: '03:00' } } } },
    }),
    ...sometimes(0.5, {
      service_account: pick({ auto_create: true }, { email: `app@shop-${env}.iam.gserviceaccount.com` }),
    }),
    ...sometimes(0.4, { metadata: { 'enable-oslogin': 'TRUE', owner: 'platform' } }),
    ...sometimes(0.15, { metadata_startup_script: '#!/bin/sh\napt-get update && apt-get install -y nginx\n' }),
    ...sometimes(0.2, { scheduling_config: { provisioning_model: 'SPOT', termination_action: 'STOP' } }),
    ...sometimes(0.3, { lifecycle_config: { deletion_protection: true } }),
    ...sometimes(0.2, { iam: { 'roles/compute.osLogin': ['group:ops@example.com'] } }),
  };
}

export function asYaml(values: unknown): string {
  return dump(values, { lineWidth: -1 });
}

/** Writes `count` files into a new folder, and returns the folder. */
export function writeFleet(
  folder: string,
  count: number,
  print: (index: number) => string,
  extension: string = 'yaml',
): string {
  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < count; index++) writeFileSync(join(folder, `vm-${index}.${extension}`), print(index));
  return folder;
}
