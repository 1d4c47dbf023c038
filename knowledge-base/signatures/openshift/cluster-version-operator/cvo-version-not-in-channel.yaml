format: 1
id: cvo-version-not-in-channel
title: Version {{ release }} is not in the channel {{ channel }}
summary: The cluster's version is not in its channel
class: misconfiguration
severity: warning
product: openshift
match:
  - object: ClusterVersion.config.openshift.io
    condition: RetrievedUpdates
    says: cluster version <release> not found in the "<channel>" channel
    # No channel lists nightly or CI builds.
    where: "!release.matches('nightly|[.-]ci[.-]')"
during: install
latent: true
cause: >-
  The update service does not list {{ release }} in {{ channel }}, so the cluster is offered no updates. Nothing else is
  affected.
workaround:
  text: Switch to a channel that contains this release.
  commands:
    - oc adm upgrade
  untested: true
refs:
  - https://github.com/openshift/cluster-version-operator/blob/6e719331fb5863141397f35b1f47bed42148a6dd/pkg/cincinnati/cincinnati.go
