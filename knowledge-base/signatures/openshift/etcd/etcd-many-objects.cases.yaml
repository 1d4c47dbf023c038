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
  - name: newer gathers name the prefix of the keys
    expect: match
    origin: constructed
    files: {etcd_info/object_count.json: '{"etcd_resources":[{"object_count":"64000","object_name":"/kubernetes.io/configmaps","object_size":"310M"}]}'}
    mentions: [etcd stores 64000 configmaps, oc get configmaps -A]
  - name: a prefix that is not its resource's name
    expect: match
    origin: constructed
    files: {etcd_info/object_count.json: '{"etcd_resources":[{"object_count":"64000","object_name":"/kubernetes.io/controllers","object_size":"310M"}]}'}
    mentions: oc get replicationcontrollers -A
  - name: custom resources are counted by group
    expect: match
    origin: constructed
    files: {etcd_info/object_count.json: '{"etcd_resources":[{"object_count":"64000","object_name":"/kubernetes.io/tekton.dev","object_size":"310M"}]}'}
    mentions: [64000 objects of the API group tekton.dev, oc get crds]
