format: 1
id: acm-siteconfig-rbac-proxy-unknown-flag
title: "The SiteConfig operator never becomes ready: its proxy does not support --http2-disable"
class: bug
severity: critical
product: acm
affected: '2.13'
fixed_in: 2.13.1
match:
  - log: "unknown flag: --http2-disable"
    pod: siteconfig-*
    where: "!self.pod.isTrue('Ready')"
cause: >-
  The Deployment passes a flag that exists in upstream kube-rbac-proxy but not in ACM's build. The sidecar exits immediately, so
  the pod never becomes ready.
workaround:
  text: >-
    Update ACM to 2.13.1 or later. The linked references also describe a manual repair, which starts by pausing the
    MultiClusterHub.
refs:
  - ACM-19035
  - ACM-19059
  - https://github.com/stolostron/rhacm-docs/pull/7656
  - https://github.com/stolostron/rhacm-docs/pull/7664
source:
  wording: stolostron/multiclusterhub-operator@62d950066c:pkg/templates/charts/toggle/siteconfig-operator/templates/siteconfig-controller-manager.yaml
  introduced_by: stolostron/multiclusterhub-operator@62d950066c
  fixed_by: stolostron/multiclusterhub-operator@035eec82d1
