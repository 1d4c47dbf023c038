format: 1
id: sriov-webhook-outlives-its-config
title: The SR-IOV operator's webhook was left behind when its SriovOperatorConfig was deleted
class: bug
severity: warning
product: openshift
affected: ">=4.16 <4.18"
merged:
  - {branch: "4.16", ref: OCPBUGS-44727}
  - {branch: "4.17", ref: OCPBUGS-43108}
  - {branch: "4.18", ref: OCPBUGS-41897}
match:
  - object: [ValidatingWebhookConfiguration.admissionregistration.k8s.io, MutatingWebhookConfiguration.admissionregistration.k8s.io]
    name: sriov-operator-webhook-config
  - let:
      home: object.webhooks.first().clientConfig.service.namespace
  - object: Deployment.apps
    namespace: "{{ home }}"
    name: sriov-network-operator
  - missing: SriovOperatorConfig.sriovnetwork.openshift.io
    namespace: "{{ home }}"
    name: default
  - missing: Service
    namespace: "{{ home }}"
    name: operator-webhook-service
subjects: [object, service]
group_by: cluster
cause: >-
  Deleting the SriovOperatorConfig removes the webhook's pods and Service, but not its webhook configurations. Every request
  that they match now fails, including the one that would create the SriovOperatorConfig again.
workaround:
  text: >-
    Delete the leftover webhook configurations, as the fixed operator does. Then create the SriovOperatorConfig named default
    again.
  commands:
    - oc get {{ object.target() }} -o yaml > {{ object.savedAs() }}
    - oc delete {{ object.target() }}
  risk: >-
    SR-IOV resources are not validated until the operator has created its webhook again.
  untested: true
fix: >-
  The fix is in the SR-IOV Network Operator builds that came with 4.16.29 and, based on the merge date, 4.17.5.
refs:
  - OCPBUGS-41897
  - OCPBUGS-43108
  - OCPBUGS-44727
  - https://github.com/openshift/sriov-network-operator/pull/1017
  - https://github.com/openshift/sriov-network-operator/pull/1033
source:
  wording: openshift/sriov-network-operator@076b22d330:bindata/manifests/operator-webhook/003-webhook.yaml
  fixed_by:
    - openshift/sriov-network-operator@28cbebf724
    - openshift/sriov-network-operator@2d364e1fdd
    - openshift/sriov-network-operator@6e87e04eaa
  unchecked: >-
    The operator is updated apart from the cluster, so only the stream is compared.
