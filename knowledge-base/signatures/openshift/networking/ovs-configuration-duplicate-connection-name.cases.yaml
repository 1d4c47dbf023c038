format: 1
cases:
  - name: the value spans two lines
    expect: match
    origin: constructed
    version: 4.14.8
    logs:
      journal/master-1/ovs-configuration: |
        [4m ago] Error: Failed to add 'ovs-if-phys0' connection: vlan.parent: 'bond0
        [4m ago] bond0' is neither an UUID nor an interface name
  - name: another property is refused
    expect: silent
    origin: constructed
    version: 4.14.8
    logs:
      journal/master-1/ovs-configuration: |
        [4m ago] Error: Failed to add 'ovs-if-phys0' connection: 802-3-ethernet.mtu: invalid value
