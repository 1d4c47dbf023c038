format: 1
id: api-watches-fall-behind
title: The API server's watches keep requesting revisions that etcd has compacted
class: symptom
severity: info
product: control-plane
latent: true
match:
  - log: required revision has been compacted
    namespace: [openshift-kube-apiserver, openshift-apiserver, openshift-oauth-apiserver]
    count: 200
    within: 30m
    generic: true
group_by: cluster
follows: [members]
cause: >-
  {{ log.pod.name }} logged this {{ log.count }} times in half an hour. A few are normal, and the watcher just lists again. A
  large number adds load, and can mean that connections to etcd keep breaking.
workaround:
  text: Check whether etcd members restarted or were slow at those times.
  commands: oc get pods -n openshift-etcd -l app=etcd -o wide
  untested: true
