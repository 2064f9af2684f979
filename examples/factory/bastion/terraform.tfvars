name       = "bastion"
project_id = "shop-net"
zone       = "europe-west1-c"
network_interfaces = [{
  network    = "projects/shop-net/global/networks/prod"
  subnetwork = "projects/shop-net/regions/europe-west1/subnetworks/transit"
}]
tags = ["ssh"]
instance_schedule = {
  vm_start = "0 7 * * 1-5"
  vm_stop  = "0 19 * * *"
  timezone = "Europe/Brussels"
}
