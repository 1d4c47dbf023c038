# A catalog, and what OLM would make for it. The status is modelled.
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: $name, namespace: openshift-marketplace}
spec: {sourceType: grpc, image: "$image"}
status:
  connectionState: {address: "$name.openshift-marketplace.svc:50051", lastConnect: "$now", lastObservedState: $state}
  registryService:
    {serviceName: $name, serviceNamespace: openshift-marketplace, port: "50051", protocol: grpc, createdAt: "$now"}
---
apiVersion: v1
kind: Service
metadata:
  name: $name
  namespace: openshift-marketplace
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, name: $name}]
spec:
  selector: {olm.catalogSource: $name}
  ports: [{name: grpc, port: 50051}]
---
apiVersion: v1
kind: Pod
metadata:
  name: $name-x7k2p
  namespace: openshift-marketplace
  labels: {olm.catalogSource: $name}
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, name: $name}]
spec:
  containers: [{name: registry-server, image: "$image"}]
