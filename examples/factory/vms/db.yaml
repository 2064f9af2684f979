# yaml-language-server: $schema=../../../schemas/compute-vm.schema.json
name: db
project_id: shop-prod
zone: europe-west1-b
machine_type: n2-highmem-4
network_interfaces:
  - network: projects/shop-net/global/networks/prod
    subnetwork: projects/shop-net/regions/europe-west1/subnetworks/backend
    addresses:
      internal: 10.0.2.10
boot_disk:
  initialize_params:
    size: 30
  source:
    image: debian-cloud/debian-13
attached_disks:
  data:
    device_name: pgdata
    snapshot_schedule: [nightly]
    initialize_params:
      size: 500
      type: pd-ssd
      replica_zone: europe-west1-c
  wal:
    initialize_params:
      size: 100
      type: pd-ssd
snapshot_schedules:
  nightly:
    schedule:
      daily:
        days_in_cycle: 1
        start_time: "03:00"
    retention_policy:
      max_retention_days: 14
lifecycle_config:
  deletion_protection: true
iam:
  roles/compute.osAdminLogin:
    - group:dba@example.com
