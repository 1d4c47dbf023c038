# The status is modelled on cert-manager's.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: internal-ca, namespace: shop}
spec: {ca: {secretName: corp-root}}
status:
  conditions:
  - type: Ready
    status: "False"
    reason: ErrGetKeyPair
    message: 'Error getting keypair for CA issuer: secrets "corp-root" not found'
    lastTransitionTime: "$now"
