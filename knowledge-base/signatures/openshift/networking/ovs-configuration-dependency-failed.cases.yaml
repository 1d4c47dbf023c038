format: 1
cases:
  - name: the only attempt fails
    expect: match
    origin: constructed
    version: 4.8.12
    logs:
      journal/master-1/ovs-configuration: |
        [4m ago] + nmcli conn up ovs-if-phys0
        [4m ago] Error: Connection activation failed: A dependency of the connection failed
  - name: a retry succeeds
    expect: silent
    origin: constructed
    version: 4.8.12
    logs:
      journal/master-1/ovs-configuration: |
        [4m ago] + nmcli conn up ovs-if-phys0
        [4m ago] Error: Connection activation failed: A dependency of the connection failed
        [3m ago] + nmcli conn up ovs-if-phys0
        [3m ago] Connection successfully activated
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      + nmcli conn up ovs-if-phys0
      Error: Connection activation failed: A dependency of the connection failed
