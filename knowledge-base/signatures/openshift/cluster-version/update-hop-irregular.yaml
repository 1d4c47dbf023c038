format: 1
id: update-hop-irregular
title: The update from {{ before.version }} to {{ hop.version }} {{ oddity }}
summary: A past update did not follow a tested update path
class: symptom
severity: info
product: openshift
latent: true
# The first that holds is told.
table:
  - oddity: skipped a minor release
    when: minorOf(hop.version) - minorOf(before.version) > 1
  - oddity: was a downgrade
    when: >-
      minorOf(hop.version) < minorOf(before.version) || (hop.version.extract('^(\\d+\\.\\d+)') ==
      before.version.extract('^(\\d+\\.\\d+)') && int(hop.version.extract('^\\d+\\.\\d+\\.(\\d+)$')) <
      int(before.version.extract('^\\d+\\.\\d+\\.(\\d+)$')))
  - oddity: was forced
    when: >-
      hop.acceptedRisks.matches('(?i)forced through') || (self.spec.desiredUpdate.force && hop.version ==
      self.status.desired.version)
  - oddity: used a release whose signature was not verified
    when: hop.verified == false
  - oddity: started before the previous update had finished
    when: before.state == 'Partial'
match:
  - object: ClusterVersion.config.openshift.io
  - each: self.status.history
    as: hop
  - let:
      before: self.status.history.find(h, timestamp(h.startedTime) < timestamp(hop.startedTime))
  - let:
      oddity: "!has(before) ? null : table.first().oddity"
  - where: has(oddity)
group_by: "{{ hop.version }}"
show: hop.version
cause: >-
  This is outside the tested update paths, so steps or checks may have been missed. This may be relevant to problems that
  started around {{ hop.startedTime }}.
workaround:
  text: Find out why the update was done this way, and mention it in any bug report.
  commands: oc get clusterversion version -o jsonpath='{.status.history}'
  untested: true
