format: 1
id: acm-klusterlet-x509-after-hub-cert-change
title: The klusterlet does not trust the hub's API certificate, so this cluster is offline there
class: environment
severity: critical
product: mce
match:
  - log: "failed to list <...>x509: certificate signed by unknown authority"
    namespace: open-cluster-management-*
    pod:
      - klusterlet-*
      - "*registration-agent*"
      - "*work-agent*"
    generic: true
    where: >-
      !self.text.matches('https://(172\\.30\\.0\\.1|kubernetes\\.default)')
group_by: cluster
cause: >-
  The agents still have the CA from the time of the import, and the hub's API now shows a certificate that it
  did not sign, usually because that certificate was replaced.
workaround:
  text: >-
    Have the hub make a new import secret (the first two commands), and apply it on the managed cluster (the third).
    If the hub is on ROSA with hosted control planes, instead set spec.hubKubeAPIServerConfig.serverVerificationStrategy
    to UseSystemTruststore in the KlusterletConfig named global.
  commands:
    - oc delete secret -n CLUSTER CLUSTER-import
    - >-
      oc get secret -n CLUSTER CLUSTER-import -ojsonpath='{.data.import\.yaml}' | base64 --decode > import.yaml
    - oc apply -f import.yaml
  fill_in: CLUSTER
  risk: The agents register again. import.yaml holds a credential for the hub, so delete it afterwards.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/troubleshooting/trouble_cluster_offline_cert.adoc
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/clusters/release_notes/mce_known_issues.adoc
