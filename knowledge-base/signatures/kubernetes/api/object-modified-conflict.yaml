format: 1
id: object-modified-conflict
title: Controllers log "the object has been modified"
class: noise
severity: info
product: kubernetes
match:
  - log: the object has been modified; please apply your changes to the latest version and try again
group_by: cluster
cause: >-
  Two clients changed the same object at the same time, and the API server told the second one to read it again. Controllers
  retry automatically, and every healthy cluster logs this.
