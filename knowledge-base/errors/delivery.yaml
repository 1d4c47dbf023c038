format: 1
families:
  - id: argocd-project-forbids
    wordings:
      - regex:is not permitted in project\b
      - do not match any of the allowed destinations in project
    means: The application's AppProject does not allow this repository, destination or kind.
    causes:
      - The project's sourceRepos, destinations or resource lists do not include it.
      - The application is in the wrong project.
    check: Compare the application's source and destination with what its AppProject allows.
    commands:
      - oc get appprojects -A -o yaml
    source:
      - argoproj/argo-cd:controller/hydrator/hydrator.go
      - argoproj/argo-cd:util/argo/argo.go
    examples:
      - application repo https://git.example.com/shop.git is not permitted in project 'web'

  - id: argocd-namespace-not-managed
    wordings:
      - namespace "<_>" for <_> "<_>" is not managed
    means: This Argo CD instance is limited to certain namespaces, and the object's namespace is not one of them.
    causes:
      - The namespace does not have the label argocd.argoproj.io/managed-by.
    check: Check that the namespace has the label argocd.argoproj.io/managed-by, with the namespace of the Argo CD instance as its value.
    commands:
      - oc get namespaces -L argocd.argoproj.io/managed-by
    source: argoproj/argo-cd:gitops-engine/pkg/cache/cluster.go
    examples:
      - namespace "shop" for Deployment "web" is not managed

  - id: argocd-namespaced-mode
    wordings:
      - can not be managed when in namespaced mode
    means: This Argo CD instance is limited to namespaces, and the application contains a cluster-scoped object.
    causes:
      - The manifests include a Namespace, CRD or ClusterRole.
    check: Move the cluster-scoped objects to an application of a cluster-scoped Argo CD instance.
    commands:
      - oc get argocds -A
    source: argoproj/argo-cd:gitops-engine/pkg/cache/cluster.go
    examples:
      - cluster level ClusterRole "web" can not be managed when in namespaced mode

  - id: argocd-object-in-two-apps
    wordings:
      - is part of applications <_> and
    means: Two Argo CD applications manage the same object, and can overwrite each other's changes.
    causes:
      - Both include the same manifest or base.
    check: Keep the object in only one application. Make sure that pruning does not delete it when you remove it from the other.
    commands:
      - oc get applications.argoproj.io -A
    source: argoproj/argo-cd:controller/state.go
    examples:
      - ConfigMap/web is part of applications gitops/shop and web

  - id: argocd-source-empty
    wordings:
      - auto-sync will wipe out all resources
    means: The application's source now has no objects, so Argo CD blocks a sync that would delete everything.
    causes:
      - The path or branch is wrong, or its files were moved.
    check: Check that the application's path and revision still contain its manifests. Do not sync manually until they do.
    commands:
      - oc get applications.argoproj.io -A
    source: argoproj/argo-cd:controller/appcontroller.go
    examples:
      - 'Skipping sync attempt to 0a1b: auto-sync will wipe out all resources'

  - id: tekton-workspace-unbound
    wordings:
      - is required but has not been bound
      - does not match any declared workspace
    means: The workspaces that the run supplies do not match those that its Task declares.
    causes:
      - A workspace is missing from the run, or has a different name there.
    check: Compare the workspace names in the run, the Pipeline and the Task.
    commands:
      - oc get taskruns -n {{ ns }}
    source: tektoncd/pipeline:pkg/workspace/validate.go
    examples:
      - declared workspace "source" is required but has not been bound

  - id: tekton-two-claims
    wordings:
      - more than one PersistentVolumeClaim is bound
    means: Tekton's affinity assistant, in its workspaces mode, allows a TaskRun only one PersistentVolumeClaim.
    causes:
      - The Task has two workspaces, each with its own PVC.
    check: Use one PVC with a subPath for each workspace, or set Tekton's coschedule option to pipelineruns.
    commands:
      - oc get taskruns -n {{ ns }}
    source: tektoncd/pipeline:pkg/workspace/validate.go
    examples:
      - more than one PersistentVolumeClaim is bound
