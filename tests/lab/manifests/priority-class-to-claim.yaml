apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: block.csi.acme.example.com}
spec: {}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: acme-block}
provisioner: block.csi.acme.example.com
