format: 1
id: hco-tainted-by-jsonpatch
title: The HyperConverged resource has an unsupported JSON patch
class: misconfiguration
severity: warning
product: virtualization
match:
  - object: HyperConverged.hco.kubevirt.io
    as: hco
    condition: TaintedConfiguration=True
latent: true
cause: >-
  An annotation such as kubevirt.kubevirt.io/jsonpatch overrides the configuration that the operator sets for a component. This
  is not supported, and can break during an upgrade.
workaround:
  text: Remove the annotation unless it is still needed.
  commands: oc get hyperconverged {{ hco.name }} -n {{ hco.namespace }} -o yaml
refs:
  - https://github.com/kubevirt/monitoring/blob/main/docs/runbooks/UnsupportedHCOModification.md
