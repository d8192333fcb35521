packages:
  - apps/*
  - packages/*
  - e2e
  - interop
updateNotifier: false
