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
# The Azure SDK's later parts need Node 22.
overrides:
  "@azure/abort-controller": 2.1.2
  "@azure/core-auth": 1.10.1
  "@azure/core-client": 1.10.1
  "@azure/core-rest-pipeline": 1.22.2
  "@azure/core-tracing": 1.3.1
  "@azure/core-util": 1.13.1
  "@azure/logger": 1.3.0
  "@typespec/ts-http-runtime": 0.3.2
updateNotifier: false
