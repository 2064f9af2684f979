packages:
  - packages/*
  - schemas

# esbuild's binary comes as an optional dependency, so its install script is not needed.
ignoredBuiltDependencies:
  - esbuild
