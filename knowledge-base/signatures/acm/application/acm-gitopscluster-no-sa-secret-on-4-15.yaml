format: 1
id: acm-gitopscluster-no-sa-secret-on-4-15
title: application-manager has no token Secret, so a GitOpsCluster cannot add this cluster to Argo CD
class: bug
severity: warning
confidence: possible
product: acm
fixed_in: [2.9.4, 2.10.3]
match:
  - where: inRange(cluster.version, '>=4.15 <4.16') && cluster.platform != 'AWS'
  - object: ServiceAccount
    name: application-manager
    namespace: open-cluster-management-agent-addon
    where: size(self.secrets) == 0
latent: true
cause: >-
  On some platforms OpenShift 4.15 no longer generates a Secret for a service account. ACM builds the Argo CD
  cluster secret from this one, so that secret never appears on the hub. This matters only if a GitOpsCluster
  selects the cluster.
workaround:
  text: >-
    Create a service-account-token Secret named application-manager-dockercfg for the account, copy its decoded
    token into its annotation openshift.io/token-secret.value, and list it among the account's secrets.
  commands: oc get serviceaccount application-manager -n open-cluster-management-agent-addon -o yaml
  risk: The token does not expire, and the annotation shows it in the clear.
refs:
  - ACM-10439
  - https://github.com/stolostron/rhacm-docs/blob/2.10_stage/release_notes/known_issues_application.adoc
