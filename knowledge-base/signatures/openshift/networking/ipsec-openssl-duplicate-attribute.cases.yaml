format: 1
cases:
  - name: the attribute is doubled
    expect: match
    origin: constructed
    version: 4.20.4
    logs:
      openshift-ovn-kubernetes/ovn-ipsec-host-7bq2n/ovn-keys: |
        [4m ago] Error adding request extensions defined via -addext
        [4m ago] 40E7:error:0580008C:x509 certificate routines:X509at_add1_attr_by_NID:duplicate attribute:crypto/x509/x509_att.c:194:
    also: update-risk-exposure
  - name: another OpenSSL error
    expect: silent
    origin: constructed
    version: 4.20.4
    logs:
      openshift-ovn-kubernetes/ovn-ipsec-host-7bq2n/ovn-keys: |
        [4m ago] Error adding request extensions defined via -addext
    also: update-risk-exposure
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      Error adding request extensions defined via -addext
      40E7:error:0580008C:x509 certificate routines:X509at_add1_attr_by_NID:duplicate attribute
