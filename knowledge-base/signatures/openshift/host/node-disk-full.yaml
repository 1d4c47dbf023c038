format: 1
id: node-disk-full
title: "{{ device }} on {{ line.node.name }} is {{ used }}% full{{ isInodes ? ' (inodes)' : '' }}"
summary: A filesystem on a node is full
class: environment
severity: warning
product: openshift
match:
  # Images, and the composefs root of newer releases, are always full.
  - each: sosLines('filesys/df_-al*')
    as: line
    where: line.text.matches('^/dev/\\S+\\s.*\\s(9[5-9]|100)%\\s+/') && !line.text.matches('^/dev/(loop|sr)')
  - let:
      device: line.text.extract('^(\\S+)')
      used: int(line.text.extract('(\\d+)%'))
      mount: line.text.extract('%\\s+(/.*)')
      isInodes: line.path.contains('df_-ali')
subjects: line.node
group_by: "{{ line.node.name }}/{{ device }}"
critical_if: used == 100 && mount in ['/', '/var', '/sysroot']
cause: >-
  It is mounted at {{ mount }}. {{ mount.startsWith('/boot') ? 'An update needs space there for a second kernel.' :
  mount.startsWith('/var/lib/kubelet/') ? 'It is the volume of a pod, and writes fail when it is full.' : 'The kubelet evicts
  pods when it is almost full, and writes fail when it is full.' }}
workaround:
  text: Find out what uses the space. Then free some space or make the disk larger.
  commands: oc debug node/{{ line.node.name }} -- chroot /host du -xh --max-depth=2 {{ mount }}
  read_only: du
