# yaml-language-server: $schema=../../../schemas/compute-vm.schema.json
# No machine_type, so this one gets the module's default.
name: router
project_id: shop-net
zone: europe-west1-b
can_ip_forward: true
network_interfaces:
  - network: projects/shop-net/global/networks/edge
    subnetwork: projects/shop-net/regions/europe-west1/subnetworks/edge
    nat: true
  - network: projects/shop-net/global/networks/prod
    subnetwork: projects/shop-net/regions/europe-west1/subnetworks/transit
# A written null is not the default: it attaches no account at all.
service_account: null
