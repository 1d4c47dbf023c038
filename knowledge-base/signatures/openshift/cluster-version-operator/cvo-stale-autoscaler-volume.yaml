format: 1
id: cvo-stale-autoscaler-volume
title: The autoscaler operator still mounts a ConfigMap that 4.9 deleted
class: bug
severity: critical
product: openshift
merged:
  - {branch: main, date: "2021-09-15", ref: BZ-2002834}
match:
  - where: "!inRange(cluster.updatingTo.orValue(cluster.version), '<4.9')"
  - object: Deployment.apps
    name: cluster-autoscaler-operator
    where: >-
      self.podSpec().volumes.exists(v, v.configMap.name == 'cluster-autoscaler-operator-ca' && !v.configMap.optional)
  - any:
      - missing: ConfigMap
        namespace: "{{ deployment.namespace }}"
        name: cluster-autoscaler-operator-ca
      - event: configmap "cluster-autoscaler-operator-ca" not found
        namespace: "{{ deployment.namespace }}"
        where: "!present(ref('ConfigMap', deployment.namespace, 'cluster-autoscaler-operator-ca'))"
subjects: [deployment, configMap]
cause: >-
  An old release gave this Deployment the volume ca-cert. Later manifests dropped it, but the cluster version operator
  never removed volumes, so it stayed. 4.9 deletes the ConfigMap behind it, and new pods cannot start. It was seen on
  clusters that were installed as 4.3.
workaround:
  text: Remove the left-over volume and its mount, which is what the fixed operator does.
  commands:
    - oc get deployment cluster-autoscaler-operator -n {{ deployment.namespace }} -o yaml > cluster-autoscaler-operator.yaml
    - oc set volume deployment/cluster-autoscaler-operator -n {{ deployment.namespace }} --remove --name=ca-cert
  risk: The operator's pod is replaced.
  untested: true
refs:
  - BZ-2002834
  - https://github.com/openshift/cluster-version-operator/pull/654
