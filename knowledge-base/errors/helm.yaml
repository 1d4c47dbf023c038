format: 1
families:
  - id: helm-release-stuck
    wordings:
      - another operation (install/upgrade/rollback) is in progress
      - has no deployed releases
    means: The release's history does not allow an upgrade now.
    causes:
      - An earlier install or upgrade was interrupted or failed.
      - Another run is still in progress.
    check: Read the state of the release's last revision with helm history. Make sure that no other run is active before you roll back.
    commands:
      - oc get secrets -A -l owner=helm --show-labels
    source:
      - helm/helm:pkg/action/action.go
      - helm/helm:pkg/storage/driver/driver.go
    examples:
      - 'UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'

  - id: helm-object-not-owned
    wordings:
      - exists and cannot be imported into the current release
    means: An object that the chart would create already exists and does not belong to this release.
    causes:
      - It was created manually, by an operator or by another release.
      - The release was renamed or moved to another namespace.
    check: Read the existing object's labels and annotations to see who owns it, before you adopt or remove it.
    commands:
      - helm list -A
    source: helm/helm:pkg/action/validate.go
    examples:
      - 'ConfigMap "web" in namespace "shop" exists and cannot be imported into the current release: invalid ownership metadata'

  - id: helm-values-wrong
    wordings:
      - nil pointer evaluating
      - values don't meet the specifications of the schema
      - execution error at (
    means: A template could not be rendered with the values that it was given.
    causes:
      - A required value is missing or wrongly indented.
      - The values were written for another version of the chart.
    check: Compare your values with the default values of this chart version, and add or correct the one that the template needs.
    commands:
      - helm list -A
    source:
      - golang/go:src/text/template/exec.go
      - helm/helm:pkg/chart/common/util/values.go
      - helm/helm:pkg/engine/engine.go
    examples:
      - 'template: web/templates/deployment.yaml:12:20: executing "web/templates/deployment.yaml" at <.Values.image.tag>: nil pointer evaluating interface {}.tag'
