format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      open-cluster-management/search-api-6f7d9c8b5-x2k4q/search-api: |
        [2m ago x6] Error resolving query: ERROR: could not resize shared memory segment "/PostgreSQL.1083654800" to 25031264 bytes: No space left on device (SQLSTATE 53100)
  - name: a full volume
    expect: silent
    origin: constructed
    logs:
      open-cluster-management/search-api-6f7d9c8b5-x2k4q/search-api: |
        [2m ago x6] ERROR: could not extend file "base/16384/16390": No space left on device (SQLSTATE 53100)
