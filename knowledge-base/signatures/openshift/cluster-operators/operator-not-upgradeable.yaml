format: 1
id: operator-not-upgradeable
title: >-
  Cluster operator {{ self.name }} blocks the next minor update{{ isMute ? ', and gives no reason' : '' }}
summary: A cluster operator blocks the next minor update
class: symptom
severity: warning
product: openshift
latent: true
match:
  - object: ClusterOperator.config.openshift.io
    condition: Upgradeable=False
  - let:
      # One that is degraded or unavailable gives its reason there.
      isMute: >-
        message.orValue('').trim() == '' && condition.reason.orValue('') in ['', 'AsExpected']
        && !self.isTrue('Degraded') && !self.isFalse('Available')
# Most name a step to take before the next minor update, which is no fault.
info_if: "!isMute"
during: [operator-rollout, install]
follows: [operands, mentions]
blocks_update: isMinorUpdate()
cause: >-
  Patch (z-stream) updates are still allowed. {{ isMute ? 'Its condition has no message, and ' + (condition.reason ==
  'AsExpected' ? 'the reason AsExpected, which normally means that there is no problem' : 'no reason') + '. This gives you
  nothing to fix, so it is probably a bug in the operator.' : 'The operator reports: ' + message.orValue(condition.reason) }}
workaround:
  text: >-
    {{ isMute ? 'Look for a known bug in this operator, and for a later patch release that fixes it. Do not force the update.' :
    has(message) ? 'Fix the problem that the operator reports before you update to the next minor release.' :
    'Read the message of its Upgradeable condition. If there is none, look for a known bug in this operator. Do not force the update.' }}
  commands: oc adm upgrade
  untested: true
