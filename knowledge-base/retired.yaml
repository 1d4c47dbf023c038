# Ids that are no longer used, and why. None may be used again, since ignore files and reports name them.
format: 1
signatures:
  assisted-azure-hub-ironic-url-fatal: >-
    It needs the converged flow, which was off by default until multicluster engine 2.3. The bug was fixed before 2.3.0.
  assisted-cpupartitioning-unknown-field: >-
    The wrong struct tag was in the development branch for eight days in May 2023, and the backport had the correct one.
  assisted-local-cluster-wrong-api-name: >-
    The import of the hub was disabled before multicluster engine 2.4.0 and 2.5.0, and the name was corrected before 2.6.0.
  cdi-clone-sourceref-panic: >-
    The function in the matched stack was two weeks old when the bug was fixed, and there was no CDI release in that time.
  certmanager-operand-imagepullbackoff: >-
    It could never match, because the image belongs to operator 1.12.0, which is also the release that has the fix.
  csi-sidecar-clusterroles-late: >-
    The roles were added in June 2023 and were corrected in July, before 4.14.0.
  cvo-clusteroperator-not-precreated: >-
    It was seen only in builds before 4.12.0. In a release, the same error means that an operator has not started.
  cvo-crashloop-no-api-configuration: >-
    The bug was introduced and fixed before 4.9.0.
  cvo-panic-conditional-edges: >-
    The bug was introduced and fixed before 4.10.0.
  cvo-seccompprofile-not-reconciled: >-
    The namespace became restricted in builds of 4.12, and the bug was fixed before 4.12.0.
  cvo-stale-autoscaler-volume: >-
    The ConfigMap was deleted in builds of 4.9, and the bug was fixed before 4.9.0.
  frr-k8s-statuscleaner-args: >-
    The bug was in the development branch for six days in December 2025, before 4.21.0.
  ingress-operator-nil-hostnetwork: >-
    The bug was introduced in April 2022 and fixed in June, before 4.11.0.
  kubevirt-virt-handler-cpu-map-missing: >-
    It was reported only for nightly builds and a release candidate of KubeVirt v0.40, which no product release used.
  machine-api-degraded-with-one-worker: >-
    The bug was introduced and fixed before 4.12.0.
  mce-networkpolicy-rbac-missing: >-
    The NetworkPolicy was added on 2026-06-25 and the permissions for it within four days, while multicluster engine 5.0 was
    still in development.
  mch-cluster-permission-image-key-missing: >-
    The bug was introduced on 2026-05-21 and was fixed on 2026-06-09, before ACM 2.17.0 was built, so no release had it.
  mco-bootstrap-render-image-policy: >-
    The bug was introduced and fixed before 4.17.0.
  mco-drift-monitor-compressed-file: >-
    The bug was introduced and fixed before 4.10.0.
  mco-rebootstrap-leaves-dirty-disk: >-
    The bug was introduced and fixed before 4.16.0.
  multus-bond-cni-copy-fails: >-
    The cited pull request introduced the bug with one commit and fixed it with the next, so no release had it.
  network-node-identity-rc-update-stuck: >-
    Only release candidates of 4.14 and 4.15 had the bug. No final release had it.
  odf-metrics-exporter-rbac: >-
    The misplaced rule existed for six days in December 2023, while ODF 4.15 was still in development.
  odf-mgr-oom-resource-profiles: >-
    Resource profiles were new in ODF 4.15, and their limits were raised on 2024-02-22, before 4.15.0.
  odf-ocs-operator-nil-map-on-4-11-upgrade: >-
    The code that panicked was new in ODF 4.11, and the tag v4.11.0 has the fix.
  odf-second-cluster-servicemonitor-forbidden: >-
    A second storage cluster was new in ODF 4.15, and the permissions were added on 2024-01-29, before 4.15.0.
  olm-installplan-failed-before-operatorgroup: >-
    The bug was introduced during the development of 4.8 and was fixed before 4.8.2, its first general release.
  olm-operator-nil-annotations-panic: >-
    The bug was introduced and fixed in December 2023, before OpenShift 4.15.0, so no release had it.
  olm-webhook-service-delete-loop: >-
    Releases with BZ-2048441 never write the matched error, so it could only match a deletion that really failed.
  router-cannot-raise-fd-limit: >-
    HAProxy 2.6 first shipped in 4.14.0, and the fix was merged before that release was cut.
  udn-finalizer-rbac: >-
    The bug was in the development branch for six days in August 2024, before 4.17.0.
