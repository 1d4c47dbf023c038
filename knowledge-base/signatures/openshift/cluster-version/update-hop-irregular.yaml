format: 1
id: update-hop-irregular
title: The update from {{ before.version }} to {{ hop.version }} {{ oddity }}
summary: A past update left the tested paths
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: ClusterVersion.config.openshift.io
  - each: self.status.history
    as: hop
  - let:
      before: self.status.history.find(h, timestamp(h.startedTime) < timestamp(hop.startedTime))
  - let:
      oddity: >-
        !has(before) ? null : minorOf(hop.version) - minorOf(before.version) > 1 ? 'skipped a minor release' :
        minorOf(hop.version) < minorOf(before.version) ||
        (hop.version.extract('^(\\d+\\.\\d+)') == before.version.extract('^(\\d+\\.\\d+)') &&
        int(hop.version.extract('^\\d+\\.\\d+\\.(\\d+)$')) < int(before.version.extract('^\\d+\\.\\d+\\.(\\d+)$'))) ? 'went
        backwards' : hop.acceptedRisks.matches('(?i)forced through') || (self.spec.desiredUpdate.force && hop.version ==
        self.status.desired.version) ? 'was forced' : hop.verified == false ? 'used a release whose signature was not
        verified' : before.state == 'Partial' ? 'began before the previous one had finished' : null
  - where: has(oddity)
group_by: "{{ hop.version }}"
show: hop.version
cause: >-
  This is outside the tested update paths, so steps or checks may have been missed. Bear it in mind for faults that
  began around {{ hop.startedTime }}.
workaround:
  text: Ask why it was done, and say so in any bug report.
  commands: oc get clusterversion version -o jsonpath='{.status.history}'
  untested: true
