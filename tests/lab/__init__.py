"""The fault lab: causes a fault in a small cluster and gathers it. `scripts/rebuild-faults` runs it."""
