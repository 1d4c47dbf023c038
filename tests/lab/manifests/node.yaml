apiVersion: v1
kind: Node
metadata:
  name: $name
  labels: {kubernetes.io/hostname: $name, kubernetes.io/os: linux, node-role.kubernetes.io/$role: ""}
status:
  addresses: [{type: InternalIP, address: $address}, {type: Hostname, address: $name}]
  daemonEndpoints: {kubeletEndpoint: {Port: 10250}}
  capacity: &size {cpu: "8", memory: 32Gi, ephemeral-storage: 120Gi, pods: "250"}
  allocatable: *size
  nodeInfo:
    architecture: amd64
    operatingSystem: linux
    osImage: Red Hat Enterprise Linux CoreOS
    kubeletVersion: v1.34.3
    containerRuntimeVersion: cri-o://1.34.3
