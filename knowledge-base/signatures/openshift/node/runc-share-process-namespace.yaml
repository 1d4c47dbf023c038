format: 1
id: runc-share-process-namespace
title: Containers cannot be created in a pod that shares its process namespace
class: bug
severity: warning
confidence: possible
product: openshift
affected: ['>=4.12.83 <4.13', '>=4.14.59 <4.15', '>=4.16.53 <4.17', '>=4.17.44 <4.18', '>=4.18.29 <4.19', '>=4.19.19 <4.20', '>=4.20.4 <4.21']
fixed_in: ["4.12.84", "4.14.60", "4.16.54", "4.17.45", "4.18.30", "4.19.21", "4.20.8"]
match:
  - object: Pod
    where: self.spec.shareProcessNamespace && self.isLive()
  # Such a pod has an infra container too, so its sandbox can be what fails.
  - let:
      errors: >-
        [pod.containerStatuses().filter(c, c.state.waiting.reason in ['CreateContainerError', 'RunContainerError']).map(c,
        c.state.waiting.message.orValue('')), events(pod).gatheredOnly().filter(e, pod.status.phase == 'Pending' && e.reason
        == 'FailedCreatePodSandBox' && e.message.contains('runc create failed')).map(e, e.message)].flatten().filter(m,
        !m.matches('crun|executable file|name is reserved|errno 524'))
      runtimes: >-
        list('ContainerRuntimeConfig.machineconfiguration.openshift.io').gatheredOnly().map(c,
        c.spec.containerRuntimeConfig.defaultRuntime)
  - where: errors.exists(m, m.contains('runc') || 'runc' in runtimes || !('crun' in runtimes))
show: pod.spec.shareProcessNamespace
group_by: cluster
cause: >-
  This release has a build of runc 1.2 that cannot start containers in some pods with shareProcessNamespace. No error text is
  published for this bug, so the match is based only on the version and the pod's state. It applies only if the node uses runc.
workaround:
  text: >-
    Check the node's runtime. Then update to a release with the fix, or disable shareProcessNamespace if the pod does not need
    it.
  commands:
    - oc debug node/{{ pod.spec.nodeName }} -- chroot /host grep -r default_runtime /etc/crio
  untested: true
refs:
  - RUN-3748
  - OCPBUGS-65976
  - OCPBUGS-65977
  - OCPBUGS-65978
  - OCPBUGS-65980
  - OCPBUGS-65982
  - OCPBUGS-66347
  - OCPBUGS-66348
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.20.6-RuncShareProcessNamespace.yaml
source:
  wording: openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.20.6-RuncShareProcessNamespace.yaml
  unchecked: >-
    The fix is in a build of the runc package, and no commit or error text was found. The states that are matched are
    inferred.
