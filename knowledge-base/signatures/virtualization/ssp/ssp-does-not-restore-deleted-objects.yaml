format: 1
id: ssp-does-not-restore-deleted-objects
title: The SSP operator has not restored a deleted object that it owns
class: bug
severity: warning
product: virtualization
# Inferred from the fix: the report names no affected release.
affected: "<2.6.0"
fixed_in: "2.6.0"
match:
  - any:
      # The report does not state the webhook's owner; this kind is inferred.
      - all:
          - object: KubevirtTemplateValidator.ssp.kubevirt.io
            as: owner
            where: "!self.isDeleting()"
          - missing: ValidatingWebhookConfiguration.admissionregistration.k8s.io
            name: virt-template-validator
            as: lost
      - all:
          - object: KubevirtNodeLabellerBundle.ssp.kubevirt.io
            as: owner
            where: "!self.isDeleting()"
          - missing: SecurityContextConstraints.security.openshift.io
            name: kubevirt-node-labeller
            as: lost
  - object: Pod
    namespace: "{{ owner.namespace }}"
    name: "*ssp-operator-*"
    optional: true
subjects: lost
group_by: "{{ owner.namespace }}"
cause: >-
  {{ lost }} is gone although its owner, {{ owner }}, exists. The operator marks such cluster-wide objects as its own
  with annotations only, and deleting one triggers no reconcile.
workaround:
  text: Delete the SSP operator's pod. Its replacement recreates what is missing.
  commands:
    - oc get pod {{ pod.name }} -n {{ owner.namespace }} -o yaml > pod-{{ pod.name }}.yaml
    - oc delete pod {{ pod.name }} -n {{ owner.namespace }}
  risk: The operator reconciles nothing until its new pod has started.
refs: [BZ-1892227, "RHSA-2021:0799"]
