owner: web@example.com
database:
  tier: large
  deletion_protecton: true
