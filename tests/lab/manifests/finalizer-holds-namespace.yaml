apiVersion: cache.example.com/v1
kind: CacheCluster
metadata: {name: $name, namespace: $namespace, finalizers: [cache.example.com/cleanup]}
spec: {size: 3}
status:
  conditions: [{type: Ready, status: "True", reason: AsExpected, lastTransitionTime: "$now"}]
