format: 1
cases:
  - name: the pull is refused and tried again, and bootkube fails for want of it
    expect: match
    origin: constructed
    files:
      bootstrap/services/release-image.json: |
        [{"phase": "service start", "timestamp": "2025-05-30T11:00:00Z"},
         {"phase": "stage start", "stage": "pull-release-image"},
         {"phase": "stage end", "stage": "pull-release-image", "result": "failure", "errorMessage": "the registry said no"},
         {"phase": "stage start", "stage": "pull-release-image"}]
      bootstrap/services/bootkube.json: '[{"phase": "service start"}, {"phase": "service end", "result": "failure"}]'
    mentions: the registry said no
    severity: critical
  - name: node-image-pull retries without recording a failure
    expect: match
    origin: constructed
    files:
      bootstrap/services/node-image-pull.json: '[{"phase": "service start"}, {"phase": "stage start", "stage": "node-image-pull"}]'
    logs:
      journal/bootstrap/node-image-pull: "[1m ago x40] Failed to query release image; retrying..."
    mentions: [did not finish, Failed to query release image]
  - name: the second try succeeded
    expect: silent
    origin: constructed
    files:
      bootstrap/services/release-image.json: |
        [{"phase": "service start"},
         {"phase": "stage end", "stage": "pull-release-image", "result": "failure", "errorMessage": "the registry said no"},
         {"phase": "stage end", "stage": "pull-release-image", "result": "success"}]
  - name: the records are damaged
    expect: silent
    origin: constructed
    files: {bootstrap/services/release-image.json: '[{"phase": "service start"}, {"pha'}
