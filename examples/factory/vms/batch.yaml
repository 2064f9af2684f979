# yaml-language-server: $schema=../../../schemas/compute-vm.schema.json
name: batch
project_id: shop-prod
zone: europe-west1-d
machine_type: n1-standard-8
create_template: {}
network_interfaces:
  - network: projects/shop-net/global/networks/prod
    subnetwork: projects/shop-net/regions/europe-west1/subnetworks/backend
gpu:
  type: nvidia-tesla-t4
  count: 1
scheduling_config:
  provisioning_model: SPOT
  termination_action: DELETE
attached_disks:
  scratch:
    initialize_params:
      size: 200
metadata_startup_script: |
  #!/bin/sh
  exec /opt/batch/run --queue renders
