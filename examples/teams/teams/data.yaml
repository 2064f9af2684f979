owner: data@example.com
database:
  deletion_protection: true
