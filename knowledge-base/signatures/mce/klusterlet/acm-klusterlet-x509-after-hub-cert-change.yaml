format: 1
id: acm-klusterlet-x509-after-hub-cert-change
title: The klusterlet does not trust the hub's API certificate, so this cluster shows as offline on the hub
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
  The agents still have the CA from the time of the import. The hub's API server now presents a certificate that this CA did not
  sign, usually because the certificate was replaced.
workaround:
  text: >-
    Make the hub generate a new import secret, and save it as import.yaml. Apply that file on the managed cluster. In the last
    command, use the managed cluster's context. If the hub is on ROSA with hosted control planes, instead set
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
  risk: The agents register again. The three files contain credentials for the hub, so delete them afterwards.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/troubleshooting/trouble_cluster_offline_cert.adoc
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/clusters/release_notes/mce_known_issues.adoc
