format: 1
id: olm-reinstall-blocked-by-unlabelled-unpack-job
title: An old unpack Job prevents an operator from being installed again
class: bug
severity: warning
product: olm
affected: ">=4.14.14 <4.17"
fixed_in: ["4.14.34 inferred", "4.15.23", "4.16.4", "4.17.0"]
match:
  - log: bundle unpacking failed with an error:<...>jobs.batch "<jobName>" already exists
    namespace: openshift-operator-lifecycle-manager
    pod: catalog-operator-*
  - let:
      jobs: list('Job.batch').gatheredOnly().filter(j, j.name == jobName)
    where: "!jobs.exists(j, 'operatorframework.io/bundle-unpack-ref' in j.labels)"
  # A slow cache gives the same error for a moment, so without the Job the error has to last.
  - where: size(jobs) > 0 || log.last - log.first >= duration('5m')
subjects: "size(jobs) > 0 ? jobs : log.pod"
group_by: "{{ jobName }}"
cause: >-
  The Job {{ jobName }} was created before a cluster update, and does not have the label that OLM now uses to find unpack Jobs.
  OLM does not see it, tries to create a Job with the same name, and fails each time.
workaround:
  text: Delete the old Job, so that OLM can create its own.
  commands:
    - >-
      oc get job {{ jobName }} -n {{ jobs.first().namespace.orValue('openshift-marketplace') }} -o yaml > job-{{ jobName
      }}.yaml
    - oc delete job {{ jobName }} -n {{ jobs.first().namespace.orValue('openshift-marketplace') }}
  risk: The bundle is unpacked again, so its image must be reachable.
  untested: true
refs:
  - OCPBUGS-32439
  - OCPBUGS-36450
  - OCPBUGS-36451
  - OCPBUGS-36452
  - https://github.com/openshift/operator-framework-olm/pull/809
source:
  wording:
    - openshift/operator-framework-olm@555e529c94:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
    - openshift/operator-framework-olm@555e529c94:staging/operator-lifecycle-manager/pkg/controller/bundle/bundle_unpacker.go
  introduced_by:
    - openshift/operator-framework-olm@f6759ba992
    - openshift/operator-framework-olm@d1619eb21a
  fixed_by:
    - openshift/operator-framework-olm@667a4f833b
    - openshift/operator-framework-olm@00690e8fa6
    - openshift/operator-framework-olm@2069e35641
    - openshift/operator-framework-olm@39ecd92fe8
