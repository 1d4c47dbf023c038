format: 1
cases:
  - name: the daemon asked for it
    expect: match
    origin: constructed
    objects: &node [{kind: Node, name: control-1}]
    events:
      - {about: Node/control-1, reason: Reboot, type: Normal, message: Node will reboot into config rendered-master-2c3d,
        last: 30m ago}
      - {about: Node/control-1, reason: Rebooted, message: "Node control-1 has been rebooted, boot id: 5f0c", last: 26m ago}
    mentions: to apply a machine configuration
  - name: it came up without having gone down
    expect: match
    origin: constructed
    objects: *node
    logs:
      journal/control-1/ovsdb-server: |
        [3d ago] Starting Open vSwitch Database Unit...
        [2h ago] Starting Open vSwitch Database Unit...
    mentions: no shutdown in its journal
  - name: its first boot
    expect: silent
    origin: constructed
    objects: *node
    logs:
      journal/control-1/ovsdb-server: |
        [3d ago] Starting Open vSwitch Database Unit...
