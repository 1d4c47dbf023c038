format: 1
cases:
  - name: the owner reference is refused
    expect: match
    origin: constructed
    version: 4.16.8
    objects:
      - kind: UserDefinedNetwork.k8s.ovn.org
        name: shop/blue
        status:
          conditions:
            - type: NetworkReady
              status: 'False'
              message: >-
                failed to create NetworkAttachmentDefinition: network-attachment-definitions.k8s.cni.cncf.io "blue"
                is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set
                finalizers on
              lastTransitionTime: 1h ago
  - name: another refusal
    expect: silent
    origin: constructed
    version: 4.16.8
    objects:
      - kind: UserDefinedNetwork.k8s.ovn.org
        name: shop/blue
        status:
          conditions:
            - type: NetworkReady
              status: 'False'
              message: >-
                failed to create NetworkAttachmentDefinition: network-attachment-definitions.k8s.cni.cncf.io "blue"
                is forbidden: exceeded quota
              lastTransitionTime: 1h ago
    also: custom-resource-failing
