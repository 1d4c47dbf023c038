format: 1
id: node-unit-failed
title: The systemd unit {{ unit }} has failed on {{ line.node.name }}
summary: A systemd unit on a node has failed
class: symptom
severity: warning
product: openshift
match:
  - each: sosLines('systemd/systemctl_list-units_--failed')
    as: line
    where: line.text.matches('\\sfailed\\s+failed\\s')
  - let:
      unit: line.text.extract('(\\S+\\.[a-z]+)\\s+\\S+\\s+failed')
subjects: line.node
group_by: "{{ line.node.name }}/{{ unit }}"
# Healthy nodes often have a failed unit that nothing depends on.
info_if: >-
  !unit.matches('^(kubelet|crio|NetworkManager\\.|openvswitch|ovs|nodeip-configuration|machine-config-daemon|ostree-finalize|rpm-ostreed|chronyd|var.*\\.mount)')
cause: systemd has stopped trying to start the unit, and will not start it again automatically.
workaround:
  text: >-
    Read the unit's journal to find out why it failed. `mgtriage logs node/{{ line.node.name }}` shows the journals in the
    sosreport.
  commands: oc adm node-logs {{ line.node.name }} -u {{ unit }}
