format: 1
id: cvo-seccompprofile-not-reconciled
title: The update stalls because package-server-manager never received its seccomp profile
class: bug
severity: critical
product: openshift
merged:
  - {branch: main, date: "2022-09-01", ref: OCPBUGS-575}
match:
  - any:
      - object: ClusterVersion.config.openshift.io
        condition: [Failing, Progressing]
        says: >-
          package-server-manager has a replica failure FailedCreate<...>violates PodSecurity "restricted:<_>":
          seccompProfile
      - object: Deployment.apps
        namespace: openshift-operator-lifecycle-manager
        name: package-server-manager
        says: 'violates PodSecurity "restricted:<_>": seccompProfile'
        generic: true
  - let:
      manager: ref('Deployment.apps', 'openshift-operator-lifecycle-manager', 'package-server-manager')
  - where: "!has(manager.spec.template.spec.securityContext.seccompProfile)"
subjects: [manager, clusterVersion]
group_by: cluster
cause: >-
  When the cluster version operator updates an existing Deployment, it leaves seccompProfile out. This Deployment dates
  from an earlier release, so it lacks the field, and pod security admission now refuses its new pods. It was seen on
  clusters that went from 4.10 through 4.11 to CI builds of 4.12.
workaround:
  text: No workaround is known. Confirm that the pod template has no seccompProfile.
  commands:
    - oc get deployment package-server-manager -n openshift-operator-lifecycle-manager -o jsonpath='{.spec.template.spec.securityContext}'
  untested: true
refs:
  - OCPBUGS-575
  - https://github.com/openshift/cluster-version-operator/pull/830
