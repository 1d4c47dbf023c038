format: 1
id: api-server-stopped-ungracefully
title: An API server was stopped before it finished its requests
class: symptom
severity: info
product: control-plane
latent: true
match:
  - log: Previous pod did not terminate gracefully
    namespace: openshift-kube-apiserver
    container: kube-apiserver
group_by: cluster
cause: >-
  {{ log.pod.name.orValue('The API server') }} detected that its previous process did not shut down gracefully, so clients lost
  their connections without warning. Usually the node lost power or was reset, or the process ran out of memory.
workaround:
  text: Check whether its node rebooted at that time. `mgtriage timeline --lane reboot,restart` lists the known reboots and restarts.
