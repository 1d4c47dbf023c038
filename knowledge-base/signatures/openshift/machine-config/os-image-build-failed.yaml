format: 1
id: os-image-build-failed
title: The build of the OS image for {{ build.spec.machineOSConfig.name }} has failed
summary: The build of a custom OS image has failed
class: symptom
severity: warning
product: openshift
match:
  - each: list('MachineOSBuild.machineconfiguration.openshift.io').gatheredOnly().filter(b, b.isTrue('Failed'))
    as: build
  - let:
      current: build.osConfigOf().annotations['machineconfiguration.openshift.io/current-machine-os-build']
  # Earlier builds are kept.
  - where: >-
      has(current) ? current == build.name
      : !listWhere('MachineOSBuild.machineconfiguration.openshift.io', 'spec.machineOSConfig.name', build.spec.machineOSConfig.name)
      .gatheredOnly().exists(other, other.metadata.creationTimestamp > build.metadata.creationTimestamp)
group_by: "{{ build.spec.machineOSConfig.name }}"
show: build.conditionOf('Failed')
since: build.conditionOf('Failed').lastTransitionTime
follows: parts
blocks_update: true
cause: >-
  The nodes of its pool get no new configuration and no update until a build succeeds. Usually a step of the Containerfile fails, or
  the build cannot pull from or push to a registry.
workaround:
  text: Read the log of the build. Then correct the Containerfile or the secrets of the MachineOSConfig.
  commands: oc logs -n openshift-machine-config-operator job/build-{{ build.name }} --all-containers
  untested: true
source:
  wording: openshift/machine-config-operator@7ff337a4f:pkg/controller/build/reconciler.go
