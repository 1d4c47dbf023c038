format: 1
id: hive-vsphere-cert-no-ip-san
title: "A cluster cannot be provisioned: vCenter's certificate does not cover the address {{ address }}"
summary: "A cluster cannot be provisioned: vCenter's certificate does not cover its address"
class: misconfiguration
severity: warning
product: mce
match:
  - log: >-
      error setting up new vSphere SOAP client<...>x509: cannot validate certificate for <address> because it
      doesn't contain any IP SANs
    pod:
      - "*provision*"
      - hive-controllers-*
group_by: "{{ address }}"
cause: The credential refers to vCenter by its IP address, but vCenter's certificate has only host names.
workaround:
  text: Use vCenter's host name in the credential, or add the address to its certificate as an IP SAN.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/clusters/support_troubleshooting/trouble_vm_cluster_mce.adoc
