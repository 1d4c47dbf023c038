format: 1
cases:
  - name: br-ex1 is on a VLAN
    expect: match
    origin: constructed
    version: 4.12.6
    logs:
      journal/master-1/ovs-configuration: |
        [4m ago] + nmcli c add type vlan conn.interface bond0.40 master br-ex1 con-name ovs-if-phys1 vlan.parent 5f1c2a9e-0b7d-4c55-9a31-7e2d6c8b4f10
        [4m ago] Error: Connection activation failed: Failed to find a compatible device for this connection
  - name: a missing device with one bridge
    expect: silent
    origin: constructed
    version: 4.12.6
    logs:
      journal/master-1/ovs-configuration: |
        [4m ago] + nmcli conn up br-ex
        [4m ago] Error: Connection activation failed: Failed to find a compatible device for this connection
