format: 1
cases:
  - name: Secrets pile up
    expect: match
    origin: constructed
    version: 4.18.3
    files: {etcd_info/object_count.json: '{"etcd_resources":[{"object_name":"secrets","object_count":91000}]}'}
    mentions: 91000 secrets
    also: update-risk-exposure
  - name: usual counts, in the older form
    expect: silent
    origin: constructed
    version: 4.14.3
    files: {etcd_info/object_count.json: '{"secrets":"1200","events":"9000"}'}
