format: 1
id: noise-etcd-installer-resources-missing
title: The etcd installer looked for the Secret of a revision before it was copied
class: noise
severity: info
product: control-plane
match:
  - event: "secrets: etcd-all-certs-<revision>"
    reason: RequiredInstallerResourcesMissing
    generic: true
    where: self.count <= 50
  - let:
      copies: list('Secret', 'openshift-etcd').gatheredOnly()
  # The Secret, or one of a later revision, has appeared. Where Secrets were not gathered, the events have stopped.
  - where: >-
      size(copies) > 0 ? copies.exists(s, s.name.matches('^etcd-all-certs-\\d+$') && int(s.name.extract('(\\d+)$')) >=
      int(revision.extract('^(\\d+)').orValue('0'))) : age(event.last) > duration('10m') || event.last - event.first <
      duration('10m')
  - where: >-
      !ref('ClusterOperator.config.openshift.io', '', 'etcd').complaints().contains('etcd-all-certs')
group_by: cluster
cause: >-
  One controller copies the Secret for each new revision and another looks for it, sometimes a moment too soon. OpenShift's own
  tests tolerate this. It is a problem only if the Secret never appears or the events keep repeating.
refs:
  - https://github.com/openshift/origin/blob/00e7af857ec7c314e48cf1e1c16a598dd11c10c9/pkg/monitortestlibrary/pathologicaleventlibrary/duplicated_event_patterns.go
