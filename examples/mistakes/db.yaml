# yaml-language-server: $schema=https://cdn.jsdelivr.net/npm/@tfshape/schemas@0.1.0/compute-vm.schema.json
name: db
project_id: shop-prod
zone: europe-west1-b
network_interfaces:
  - network: prod
    subnetwork: backend
lifecycle_config:
  deletion_protecton: true
metadata:
  postgres-version: 16.10
attached_disks:
  data:
    mode: READONLY
