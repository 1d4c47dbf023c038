format: 1
id: acm-gitopscluster-no-sa-secret-on-4-15
title: application-manager has no token Secret, so a GitOpsCluster cannot add this cluster to Argo CD
class: bug
severity: warning
confidence: possible
product: acm
fixed_in: [2.9.4, 2.10.3, 2.11.0 inferred]
match:
  # ACM's gather has this pod's log, but not the ServiceAccount. A fixed release logs the line only while it starts.
  # The error that the reconciler returns after it is not logged before 2.10.
  - log: Failed to find the service account token.
    pod: application-manager-*
    count: 10
  - where: inRange(cluster.version, '>=4.15 <4.16')
  - not:
      - log: found the application-manager-dockercfg secret
        namespace: "{{ log.namespace }}"
        pod: "{{ log.pod.name }}"
        as: found
subjects: ref('ServiceAccount', log.namespace, 'application-manager')
latent: true
cause: >-
  On some platforms, OpenShift 4.15 no longer generates a Secret for a service account. ACM builds the Argo CD cluster secret
  from this one, so the cluster secret is never created on the hub. This matters only if a GitOpsCluster selects the cluster.
workaround:
  text: >-
    Create a service-account-token Secret named application-manager-dockercfg for the service account. Copy its decoded token
    into its annotation openshift.io/token-secret.value. Then add the Secret to the service account's list of secrets.
  commands: oc get serviceaccount application-manager -n open-cluster-management-agent-addon -o yaml
  risk: The token does not expire, and the annotation shows it in plain text.
refs:
  - ACM-10439
  - https://github.com/stolostron/rhacm-docs/blob/2.10_stage/release_notes/known_issues_application.adoc
source:
  wording: stolostron/multicloud-operators-subscription@d9ce800bc6:pkg/controller/spoketoken/spoke_token_controller.go
  fixed_by:
    - stolostron/multicloud-operators-subscription@d9ce800bc6
    - stolostron/multicloud-operators-subscription@f7e7f17a23
    - stolostron/multicloud-operators-subscription@2f29042765
