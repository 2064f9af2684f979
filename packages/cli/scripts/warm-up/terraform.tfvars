ports = { http = { number = 80 } }
