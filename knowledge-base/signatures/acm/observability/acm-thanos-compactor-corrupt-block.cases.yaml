format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      open-cluster-management-observability/observability-thanos-compact-0/thanos-compact: |
        [2m ago x6] level=error msg="critical error detected; halting" err="compaction: group 0@5827: populate block: chunk iter: cannot populate chunk 8 from block 01HKZYEZ2DVDQXF1STVEXAMPLE: segment index 0 out of range"
    mentions: 01HKZYEZ2DVDQXF1STVEXAMPLE
  - name: halted by a full disk
    expect: silent
    origin: constructed
    logs:
      open-cluster-management-observability/observability-thanos-compact-0/thanos-compact: |
        [2m ago x6] level=error msg="critical error detected; halting" err="compaction: write: no space left on device"
