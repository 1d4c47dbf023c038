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
    Have the hub make a new import secret, write it to import.yaml, and apply that on the managed cluster, whose context
    the last command names. If the hub is on ROSA with hosted control planes, instead set
    spec.hubKubeAPIServerConfig.serverVerificationStrategy to UseSystemTruststore in the KlusterletConfig named global.
  commands:
    - oc get secret -n CLUSTER CLUSTER-import -o yaml > old-import.yaml
    - oc delete secret -n CLUSTER CLUSTER-import
    - oc get secret -n CLUSTER CLUSTER-import -ojsonpath='{.data.import\.yaml}' | base64 --decode > import.yaml
    - oc --context CONTEXT get -f import.yaml --ignore-not-found -o yaml > old-agents.yaml
    - oc --context CONTEXT apply -f import.yaml
  fill_in:
    - CLUSTER
    - CONTEXT
  risk: The agents register again. The three files hold credentials for the hub, so delete them afterwards.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/troubleshooting/trouble_cluster_offline_cert.adoc
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/clusters/release_notes/mce_known_issues.adoc
