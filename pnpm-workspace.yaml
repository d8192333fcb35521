packages:
  - apps/*
  - packages/*
  - e2e
  - interop
# Bounds run lengths: one damaged byte in a Parquet page would otherwise exhaust memory.
patchedDependencies:
  hyparquet@1.35.0: patches/hyparquet@1.35.0.patch
  # Its `new Buffer` would print a deprecation warning from the bundle.
  thrift@0.24.0: patches/thrift@0.24.0.patch
updateNotifier: false
