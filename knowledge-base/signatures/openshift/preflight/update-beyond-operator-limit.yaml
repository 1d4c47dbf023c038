format: 1
id: update-beyond-operator-limit
title: Operator {{ self.name }} supports OpenShift only up to {{ limit }}
summary: An installed operator does not support the target release
class: misconfiguration
severity: warning
product: openshift
only_for: preflight
match:
  - each: list('ClusterServiceVersion.operators.coreos.com').filter(c, c.hasWord('maxOpenShiftVersion'))
  - let:
      # Read as text, since 4.10 as a number is 4.1.
      limit: >-
        [self.annotations['operatorframework.io/properties'], self.annotations['olm.properties']]
        .map(text, text.extract('olm.maxOpenShiftVersion"\\s*,\\s*"value"\\s*:\\s*"?(\\d+\\.\\d+)|"value"\\s*:\\s*"?(\\d+\\.\\d+)[^,{}]*,\\s*"type"\\s*:\\s*"olm.maxOpenShiftVersion'))
        .find(version, has(version))
  - where: "!self.isCopy() && isMinorUpdate() && minorOf(cluster.target) > minorOf(limit)"
show: "[self.annotations['operatorframework.io/properties'].orValue(self.annotations['olm.properties'])]"
blocks_update: true
cause: The operator sets this version in olm.maxOpenShiftVersion, so OLM blocks the minor update.
workaround:
  text: Update or remove the operator first.
  commands: oc get subscription.operators.coreos.com,csv -n {{ self.namespace }}
