format: 1
id: cdi-clone-sourceref-panic
title: The CDI controller panics on a clone across namespaces that uses sourceRef
class: bug
severity: warning
product: virtualization
match:
  - any:
      - panic:
          - nil pointer dereference
          - common.ValidateCloneTokenDV
        pod: cdi-deployment*
      # A ticket often holds just a piece of it.
      - panic: 'common.ValidateCloneTokenDV'
        pod: cdi-deployment*
        pasted_only: true
cause: >-
  The controller clears the source of a DataVolume that it is still working on, then reads it to check the clone token.
workaround:
  text: Look for a DataVolume whose sourceRef is in another namespace.
  commands:
    - oc logs {{ panic.pod.name }} -n {{ panic.namespace }} --previous
    - oc get datavolumes -A
  untested: true
fix: Upstream CDI has the fix in v1.56.0. Perhaps only pre-release builds had the fault.
refs:
  - https://github.com/kubevirt/containerized-data-importer/pull/2528
  - https://github.com/kubevirt/containerized-data-importer/commit/fb92f0086a9294ef449653026d9a109d9b148663
