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
  Two writers changed the same object at once, and the API server told the slower one to read it again. Controllers
  retry by themselves, and every healthy cluster logs this.
