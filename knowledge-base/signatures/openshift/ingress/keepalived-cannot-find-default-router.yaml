format: 1
id: keepalived-cannot-find-default-router
title: The ingress VIP can move to a node that runs no default router
class: bug
severity: warning
product: openshift
affected: ">=4.17 <4.20"
fixed_in: ["4.17.36", "4.18.20", "4.19.2", "4.20.0"]
latent: true
match:
  - object: Pod
    namespace: openshift-*-infra
    name: keepalived-*
    where: >-
      self.spec.containers.exists(c, c.name == 'keepalived' && 'NET_RAW' in c.securityContext.capabilities.add
      && !('SYS_CHROOT' in c.securityContext.capabilities.add))
  # It matters only where another router answers keepalived's remaining checks on the host's ports.
  - let:
      routers: >-
        list('Pod', 'openshift-ingress').gatheredOnly().filter(p, p.spec.nodeName == pod.spec.nodeName &&
        p.spec.hostNetwork && p.name.startsWith('router-') && p.isTrue('Ready'))
  - where: size(routers) > 0 && !routers.exists(p, p.name.startsWith('router-default-'))
group_by: cluster
cause: >-
  The keepalived container does not have the SYS_CHROOT capability, so its check for the default router fails on every node.
  {{ pod.spec.nodeName }} runs only a different router, but now has the same priority as the nodes with the default router.
  While this node has the ingress VIP, routes that only the default router serves, such as the console route, do not respond.
workaround:
  text: >-
    Update to a release with the fix. If routes fail, check whether this node has the ingress VIP.
  commands:
    - oc get pods -n openshift-ingress -o wide
    - oc logs {{ pod.name }} -n {{ pod.namespace }} -c keepalived
  untested: true
refs:
  - OCPBUGS-55681
  - OCPBUGS-56623
  - OCPBUGS-56624
  - OCPBUGS-56625
  - https://github.com/openshift/machine-config-operator/pull/5032
source:
  wording:
    - openshift/machine-config-operator@12627ea4e4:templates/common/on-prem/files/keepalived.yaml
    - openshift/machine-config-operator@3322f6dda0:templates/common/on-prem/files/keepalived-script-default-ingress.yaml
  introduced_by: openshift/machine-config-operator@12627ea4e4
  fixed_by:
    - openshift/machine-config-operator@58508e1078
    - openshift/machine-config-operator@3322f6dda0
    - openshift/machine-config-operator@4c332c4317
    - openshift/machine-config-operator@55c3b21daa
