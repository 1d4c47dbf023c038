format: 1
cases:
  - name: the Deployment lacks the profile
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.12.0-0.ci-2022-08-26-101530}
          history:
            - {version: 4.12.0-0.ci-2022-08-26-101530, state: Partial, startedTime: 3h ago}
            - {version: '4.11.1', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
            - {version: '4.10.28', state: Completed, startedTime: 631d ago, completionTime: 630d ago}
          conditions:
            - type: Failing
              status: 'True'
              reason: WorkloadNotProgressing
              message: 'deployment openshift-operator-lifecycle-manager/package-server-manager has a replica failure FailedCreate:
                pods "package-server-manager-5c8d7b6f9-zk4wq" is forbidden: violates PodSecurity "restricted:v1.24": seccompProfile
                (pod or container "package-server-manager" must set securityContext.seccompProfile.type to "RuntimeDefault"
                or "Localhost")'
              lastTransitionTime: 2h ago
      - kind: Deployment.apps
        name: openshift-operator-lifecycle-manager/package-server-manager
        spec: {template: {spec: {securityContext: {runAsNonRoot: true}}}}
    mentions: package-server-manager
    also: update-failing
  - name: the profile has arrived
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.12.0-0.ci-2022-08-26-101530}
          history:
            - {version: 4.12.0-0.ci-2022-08-26-101530, state: Partial, startedTime: 3h ago}
            - {version: '4.11.1', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
            - {version: '4.10.28', state: Completed, startedTime: 631d ago, completionTime: 630d ago}
          conditions:
            - type: Failing
              status: 'True'
              reason: WorkloadNotProgressing
              message: 'deployment openshift-operator-lifecycle-manager/package-server-manager has a replica failure FailedCreate:
                pods "package-server-manager-5c8d7b6f9-zk4wq" is forbidden: violates PodSecurity "restricted:v1.24": seccompProfile
                (pod or container "package-server-manager" must set securityContext.seccompProfile.type to "RuntimeDefault"
                or "Localhost")'
              lastTransitionTime: 2h ago
      - kind: Deployment.apps
        name: openshift-operator-lifecycle-manager/package-server-manager
        spec: {template: {spec: {securityContext: {seccompProfile: {type: RuntimeDefault}}}}}
    also: update-failing
  - name: a user workload is refused
    expect: silent
    origin: constructed
    version: '4.12.1'
    objects:
      - kind: Deployment.apps
        name: shop/cart
        status:
          conditions:
            - type: ReplicaFailure
              status: 'True'
              reason: FailedCreate
              message: 'pods "cart-5c8d7b6f9-zk4wq" is forbidden: violates PodSecurity "restricted:v1.24": seccompProfile
                (pod or container "cart" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
              lastTransitionTime: 2h ago
