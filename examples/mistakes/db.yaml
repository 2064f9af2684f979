# yaml-language-server: $schema=../../schemas/compute-vm.schema.json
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
