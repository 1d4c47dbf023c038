format: 1
id: bootstrap-service-failed
title: "{{ script }} failed on the bootstrap machine{{ has(failure.stage) ? ', at the stage ' + failure.stage : '' }}"
summary: A service failed on the bootstrap machine
class: symptom
severity: warning
product: openshift
match:
  # Only the installer's log bundle has these records, so no other bundle lacks them.
  - file: bootstrap/services/*.json
    as: anyRecords
    optional: true
  # Without the release image all else fails too: that is bootstrap-release-image-not-pulled.
  - any:
      - file: bootstrap/services/node-image-pull.json
        as: pull
        where: self.lacksImage()
      - file: bootstrap/services/release-image.json
        as: pull
        where: self.lacksImage()
    optional: true
  - where: has(anyRecords) && !has(pull)
  - file: bootstrap/services/*.json
    where: typeOf(self) == 'list'
  - let:
      failure: file.standingFailure()
    where: has(failure)
  - let:
      script: failure.errorLine.extract('([^/ ]+)$').orValue('A service')
      # Some stages only check something, and the service goes on when they fail.
      wentOn: >-
        has(failure.stage) && file.filter(r, has(r.result)).last().result == 'success'
        && !file.exists(r, r.result == 'failure' && !has(r.stage) && r.errorLine == failure.errorLine)
subjects: ref('Node', '', 'bootstrap')
group_by: "{{ script }} {{ failure.stage }}"
show: [failure.errorMessage, failure.stage]
since: file.find(r, r.result == 'failure' && r.stage == failure.stage).timestamp
critical_if: "!wentOn"
cause: >-
  This is the last failure that the service recorded, and that step has not succeeded since. {{ wentOn ? 'The service continued
  after this failure, so it may not be what stopped the installation.' : '' }}
workaround:
  text: >-
    The failure record has only three lines of output. Read the service's journal on the machine, or in bootstrap/journals in
    the installer's logs.
  untested: true
refs: https://github.com/openshift/installer/blob/01cd5c4e2595406605ad3ab326d7d31a0bfa8f3e/pkg/gather/service/analyze.go
