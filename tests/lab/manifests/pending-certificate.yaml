# The statuses are modelled on cert-manager's.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: $name-cert, namespace: shop}
spec:
  dnsNames: [$name.shop.svc]
  secretName: $name-tls
  issuerRef: {group: cert-manager.io, kind: Issuer, name: internal-ca}
status:
  conditions:
  - &missing
    type: Ready
    status: "False"
    reason: DoesNotExist
    message: Issuing certificate as Secret does not exist
    lastTransitionTime: "$now"
  - {<<: *missing, type: Issuing, status: "True"}
---
apiVersion: cert-manager.io/v1
kind: CertificateRequest
metadata:
  name: $name-cert-1
  namespace: shop
  ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: $name-cert}]
spec:
  issuerRef: {group: cert-manager.io, kind: Issuer, name: internal-ca}
status:
  conditions:
  - type: Ready
    status: "False"
    reason: Pending
    message: Referenced issuer does not have a Ready status condition
    lastTransitionTime: "$now"
