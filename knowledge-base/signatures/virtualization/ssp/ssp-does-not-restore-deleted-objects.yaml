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
  {{ lost }} is missing, although its owner, {{ owner }}, exists. The operator marks such cluster-wide objects only with
  annotations, and deleting one does not trigger a reconcile.
workaround:
  text: Delete the SSP operator's pod. Its replacement recreates what is missing.
  commands:
    - oc get pod {{ pod.name }} -n {{ owner.namespace }} -o yaml > pod-{{ pod.name }}.yaml
    - oc delete pod {{ pod.name }} -n {{ owner.namespace }}
  risk: The operator does not reconcile anything until its new pod has started.
refs: [BZ-1892227, "RHSA-2021:0799"]
source:
  wording:
    - kubevirt/kubevirt-ssp-operator@6d44366975:roles/KubevirtTemplateValidator/templates/webhook.yaml.j2
    - kubevirt/kubevirt-ssp-operator@6d44366975:roles/KubevirtNodeLabeller/templates/kubevirt-node-labeller-roles.yaml.j2
  unchecked: >-
    The fixed release is taken from the report, and no single commit fixed it, because 2.6 replaced this operator with
    a new one.
