apiVersion: v1
kind: Namespace
metadata: {name: openshift-cluster-version}
---
apiVersion: config.openshift.io/v1
kind: Infrastructure
metadata: {name: cluster}
spec: {}
status:
  infrastructureName: lab
  apiServerURL: https://api.lab.example.com:6443
  platform: None
  platformStatus: {type: None}
---
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata: {name: restricted}
allowPrivilegedContainer: false
---
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata: {name: privileged}
allowPrivilegedContainer: true
