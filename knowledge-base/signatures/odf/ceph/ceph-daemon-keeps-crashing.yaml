format: 1
id: ceph-daemon-keeps-crashing
title: Ceph {{ daemon }} crashed {{ size(own) }} times in the last day
summary: A Ceph daemon crashes repeatedly
class: symptom
severity: warning
product: odf
match:
  - file: ceph/must_gather_commands_json_output/ceph_crash_ls_--format_json-pretty
    where: answerIn(self).exists(c, c.entity_name != '')
  - let:
      crashes: >-
        file.filter(c, c.entity_name.matches('^(osd|mon|mgr|mds)\\.') && !has(c.archived)
        && c.timestamp.matches('^\\S+T\\S+Z$') && age(c.timestamp) < duration('1d'))
  - each: crashes.map(c, c.entity_name).distinct()
    as: daemon
  - let:
      own: crashes.filter(c, c.entity_name == daemon)
  - where: size(own) >= 3
subjects: daemon.rookDeployment()
show: own.last().crash_id
since: own.map(c, timestamp(c.timestamp)).min()
info_if: own.all(c, age(c.timestamp) > duration('3h'))
follows: parts
cause: >-
  Ceph recorded each crash.{{ has(own.last().assert_condition) ? ' The last one failed the assertion ' + own.last().assert_condition + '.' : '' }}
workaround:
  text: Read the stack trace in the ODF must-gather, in the output of `ceph crash ls`, and send it to support.
  commands: oc logs -n {{ cephNamespace() }} deployment/{{ daemon.rookName() }} --previous
  untested: true
