format: 1
id: sriov-node-not-configured
title: >-
  The SR-IOV configuration of node {{ self.name }} {{ hasFailed ? 'has failed' : 'is not complete' }}
summary: The SR-IOV configuration of a node is not complete
class: symptom
severity: warning
product: openshift
harmless_alone: true
match:
  - each: list('SriovNetworkNodeState.sriovnetwork.openshift.io').gatheredOnly()
    as: state
  - let:
      hasFailed: state.status.syncStatus == 'Failed'
      lacking: >-
        state.spec.interfaces.find(wanted, wanted.numVfs > 0 && has(state.status.syncStatus)
        && !state.status.interfaces.exists(i, i.pciAddress == wanted.pciAddress && i.numVfs >= wanted.numVfs))
  - where: hasFailed || has(lacking)
show: [state.status.lastSyncError, state.status.syncStatus, lacking.numVfs]
# The status has no time, so a configuration that is stuck looks like one that has just begun.
info_if: "!hasFailed"
follows: node
cause: >-
  {{ has(lacking) ? 'Interface ' + lacking.name.orValue(lacking.pciAddress) + ' does not have the ' + string(lacking.numVfs)
  + ' virtual functions that a policy requests.' : 'The config daemon cannot apply the policies.' }}
  Pods that need its virtual functions may not start on this node.
  {{ state.status.lastSyncError.orValue('') != '' ? 'The daemon reports: ' + state.status.lastSyncError : '' }}
workaround:
  text: >-
    Read the log of the config daemon on this node. It may be waiting for a drain or a reboot. If it cannot create virtual
    functions, check that SR-IOV is enabled in the firmware.
  commands: oc get pods -n {{ self.namespace }} -l app=sriov-network-config-daemon --field-selector spec.nodeName={{ self.name }}
  untested: true
source:
  wording: openshift/sriov-network-operator@44199ad59:pkg/consts/constants.go
