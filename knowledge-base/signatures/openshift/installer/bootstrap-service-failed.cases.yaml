format: 1
cases:
  - name: bootkube stopped at a stage, and has been started again
    expect: match
    origin: constructed
    files:
      bootstrap/services/approve-csr.json: '[{"phase": "service start"}]'
      bootstrap/services/bootkube.json: |
        [{"phase": "service start"},
         {"phase": "stage end", "stage": "mco-bootstrap", "result": "failure", "errorLine": "1 main /usr/local/bin/bootkube.sh", "errorMessage": "a manifest is wrong"},
         {"phase": "service end", "result": "failure", "errorLine": "1 main /usr/local/bin/bootkube.sh", "errorMessage": "a manifest is wrong"},
         {"phase": "service start"},
         {"phase": "stage end", "stage": "resolve-api-url", "result": "success"}]
    mentions: ["bootkube.sh failed on the bootstrap machine, at the stage mco-bootstrap", a manifest is wrong]
    severity: critical
  - name: the image was pulled, and a later stage failed
    expect: match
    origin: constructed
    files:
      bootstrap/services/release-image.json: |
        [{"phase": "service start"},
         {"phase": "stage end", "stage": "pull-release-image", "result": "success"},
         {"phase": "stage end", "stage": "image-metadata-arches-match", "result": "failure"}]
    mentions: image-metadata-arches-match
    severity: critical
  - name: a check failed, and the service went on
    expect: match
    origin: constructed
    files:
      bootstrap/services/bootkube.json: |
        [{"phase": "service start"},
         {"phase": "stage end", "stage": "resolve-api-url", "result": "failure", "errorMessage": "no address"},
         {"phase": "stage end", "stage": "mco-bootstrap", "result": "success"}]
    mentions: continued after this failure
    severity: warning
  - name: the stage succeeded in the next run
    expect: silent
    origin: constructed
    files:
      bootstrap/services/bootkube.json: |
        [{"phase": "stage end", "stage": "mco-bootstrap", "result": "failure", "errorMessage": "a manifest is wrong"},
         {"phase": "service end", "result": "failure", "errorMessage": "a manifest is wrong"},
         {"phase": "stage end", "stage": "mco-bootstrap", "result": "success"}]
  - name: the service ended well
    expect: silent
    origin: constructed
    files:
      bootstrap/services/bootkube.json: |
        [{"phase": "stage end", "stage": "resolve-api-url", "result": "failure", "errorMessage": "no address"},
         {"phase": "service end", "result": "success"}]
