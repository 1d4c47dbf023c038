format: 1
cases:
  - name: the driver refuses
    expect: match
    origin: constructed
    objects:
      - kind: VolumeAttachment.storage.k8s.io
        name: csi-1
        spec: {attacher: csi.example.com, nodeName: w0}
        status: {attached: false, attachError: {message: too many disks}}
    mentions: too many disks
  - name: attached
    expect: silent
    origin: constructed
    objects: [{kind: VolumeAttachment.storage.k8s.io, name: csi-1, status: {attached: true}}]
