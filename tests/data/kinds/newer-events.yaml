apiVersion: v1
items:
- apiVersion: events.k8s.io/v1
  deprecatedCount: 2
  deprecatedFirstTimestamp: null
  deprecatedLastTimestamp: null
  deprecatedSource:
    component: kubelet
    host: one
  eventTime: null
  kind: Event
  metadata:
    creationTimestamp: "2026-12-29T21:19:37Z"
    name: e1
    namespace: shop
    resourceVersion: "607"
    uid: e6aee627-eeb5-467b-b5e6-87ebe7b092d1
  note: Pulled it
  reason: Pulled
  regarding:
    kind: Pod
    name: web
    namespace: shop
  type: Normal
kind: List
metadata:
  resourceVersion: ""
