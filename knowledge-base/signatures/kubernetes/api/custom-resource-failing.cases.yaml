format: 1
cases:
  - name: a Certificate whose Issuer is not ready
    expect: match
    origin: constructed
    objects:
      - kind: Certificate.cert-manager.io
        name: shop/front
        spec: {issuerRef: {kind: Issuer, name: ca}}
        status: {conditions: [{type: Ready, status: "False", reason: DoesNotExist, lastTransitionTime: 1h ago}]}
      - kind: Issuer.cert-manager.io
        name: shop/ca
        status: {conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair, lastTransitionTime: 1h ago}]}
    mentions: Issuer ca reports Ready=False
  - name: a virtual machine that is switched off
    expect: silent
    origin: constructed
    objects:
      - kind: VirtualMachine.kubevirt.io
        name: lab/vm1
        status: {printableStatus: Stopped, conditions: [{type: Ready, status: "False", reason: VMINotExists}]}
  - name: it is not ready because it was paused
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: [{type: Ready, status: "False", reason: Paused, lastTransitionTime: 3h ago}]}
