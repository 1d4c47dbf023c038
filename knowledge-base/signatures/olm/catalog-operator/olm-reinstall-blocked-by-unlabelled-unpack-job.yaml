format: 1
id: olm-reinstall-blocked-by-unlabelled-unpack-job
title: An old unpack Job keeps an operator from being installed again
class: bug
severity: warning
product: olm
merged:
  - {branch: '4.14', ref: OCPBUGS-36452}
  - {branch: '4.15', ref: OCPBUGS-36451}
  - {branch: '4.16', ref: OCPBUGS-36450}
match:
  - log: bundle unpacking failed with an error:<...>"<jobName>" already exists
    namespace: openshift-operator-lifecycle-manager
    pod: catalog-operator-*
    where: self.text.contains('job')
  - let:
      jobs: list('Job.batch').gatheredOnly().filter(j, j.name == jobName)
    where: "!jobs.exists(j, 'operatorframework.io/bundle-unpack-ref' in j.labels)"
subjects: "size(jobs) > 0 ? jobs : log.pod"
group_by: "{{ jobName }}"
cause: >-
  The Job {{ jobName }} dates from before a cluster update, and lacks the label by which OLM now finds unpack
  Jobs. OLM overlooks it, tries to create a Job of the same name, and fails each time.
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
  - https://github.com/openshift/openshift-docs/pull/82494
  - https://github.com/openshift/operator-framework-olm/pull/809
