format: 1
id: olm-max-openshift-version-blocks-upgrade
title: An installed operator blocks the update to the next minor release
class: misconfiguration
severity: warning
product: olm
match:
  - object: ClusterOperator.config.openshift.io
    name: operator-lifecycle-manager
    condition: Upgradeable=False
    says:
      - >-
        regex:(?P<place>[a-z0-9-]+)/(?P<blocker>\S+) is incompatible with OpenShift (?:minor )?versions greater
        than (?P<limit>\d+\.\d+)
      - >-
        regex:maximum supported OCP version for (?P<place>[a-z0-9-]+)/(?P<blocker>\S+) is (?P<limit>\d+\.\d+)
group_by: cluster
latent: true
cause: >-
  {{ blocker }} in {{ place }} declares that it supports OpenShift only up to {{ limit }}, so OLM blocks the next minor update.
  The condition lists any other such operators. Patch (z-stream) updates are not blocked.
workaround:
  text: >-
    Update or remove that operator before you update the cluster. A bundle can also declare the wrong limit, as Logging did
    before 5.6.2 (LOG-3584).
  commands: oc get subscription.operators.coreos.com,csv -n {{ place }}
  untested: true
refs:
  - https://github.com/openshift/operator-framework-olm/blob/release-4.18/staging/operator-lifecycle-manager/pkg/controller/operators/openshift/helpers.go
