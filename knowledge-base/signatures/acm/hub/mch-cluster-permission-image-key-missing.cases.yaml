format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      open-cluster-management/multiclusterhub-operator-6f7d9c8b5-x2k4q/multiclusterhub-operator: |
        [2m ago x6] {"level":"error","error":"template: cluster-permission/templates/deployment.yaml:31:27: executing \"cluster-permission/templates/deployment.yaml\" at <.Values.global.imageOverrides.cluster_permission>: map has no entry for key \"cluster_permission\""}
  - name: another image is missing
    expect: silent
    origin: constructed
    logs:
      open-cluster-management/multiclusterhub-operator-6f7d9c8b5-x2k4q/multiclusterhub-operator: |
        [2m ago x6] template: cluster-permission/templates/deployment.yaml:31:27: executing "cluster-permission/templates/deployment.yaml" at <.Values.global.imageOverrides.search_api>: map has no entry for key "search_api"
