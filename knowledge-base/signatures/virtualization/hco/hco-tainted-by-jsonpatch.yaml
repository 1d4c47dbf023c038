format: 1
id: hco-tainted-by-jsonpatch
title: The HyperConverged resource carries an unsupported JSON patch
class: misconfiguration
severity: warning
product: virtualization
match:
  - object: HyperConverged.hco.kubevirt.io
    as: hco
    condition: TaintedConfiguration=True
latent: true
cause: >-
  An annotation such as kubevirt.kubevirt.io/jsonpatch overrides what the operator gives an operand. That is unsupported
  and can break at an upgrade.
workaround:
  text: Remove the annotation unless it is still needed.
  commands: oc get hyperconverged {{ hco.name }} -n {{ hco.namespace }} -o yaml
refs:
  - https://github.com/kubevirt/monitoring/blob/main/docs/runbooks/UnsupportedHCOModification.md
