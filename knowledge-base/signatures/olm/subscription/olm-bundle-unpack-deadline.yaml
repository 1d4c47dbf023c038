format: 1
id: olm-bundle-unpack-deadline
title: An operator bundle for {{ object.namespace }} could not be unpacked
summary: An operator bundle could not be unpacked
class: environment
severity: warning
product: olm
match:
  - object:
      - InstallPlan.operators.coreos.com
      - Subscription.operators.coreos.com
    says:
      - >-
        regex:[Bb]undle unpacking failed\. Reason: (?P<failure>\w+), and Message:
      - 'regex:Bundle unpacking failed - (?P<failure>\w+):'
    where: >-
      !self.isPastPlan() && condition.status != 'False' || !self.isPastPlan() && condition.type == 'Installed'
  # Nothing ties a Job to its Subscription, so these may include another namespace's.
  - let:
      jobs: >-
        list('Job.batch', object.spec.sourceNamespace.orValue('openshift-marketplace')).gatheredOnly().filter(j, j.isTrue('Failed')
        && j.name.matches('^[0-9a-f]{40,}'))
      images: jobs.map(j, j.spec.template.spec.initContainers.filter(c, c.name == 'pull').map(c, c.image)).flatten().distinct()
  # The pod is deleted at the deadline, and only its events keep the registry's answer.
  - event: Failed to pull image "<image>"
    kind: Pod
    where: image in images
    optional: true
    generic: true
subjects:
  - object.withPlanWaiters()
  - jobs
group_by: "{{ object.namespace }}"
cause: >-
  The Job that unpacks the bundle failed ({{ failure }}), most often because the bundle's image cannot be pulled.
  {{ size(images) > 0 ? 'Unpacking has failed for ' + images.join(', ') + '. ' : '' }}The failed Job stays, so the Subscription
  remains stuck even when the image is reachable again.
workaround:
  text: >-
    Make the bundle's image reachable. Then delete the Subscription, its CSV if it has one, and the failed Job with the
    ConfigMap of the same name, and install again.
  commands:
    - oc get job,configmap -n openshift-marketplace
    - >-
      oc get subscription.operators.coreos.com/SUBSCRIPTION csv/CSV -n {{ object.namespace }} -o yaml >
      operator-SUBSCRIPTION.yaml
    - oc get job,configmap JOB -n openshift-marketplace -o yaml > job-JOB.yaml
    - oc delete subscription.operators.coreos.com SUBSCRIPTION -n {{ object.namespace }}
    - oc delete csv CSV -n {{ object.namespace }}
    - oc delete job,configmap JOB -n openshift-marketplace
  fill_in: [SUBSCRIPTION, CSV, JOB]
  risk: The operator does not run until it is installed again.
fix: OCPBUGS-29194 tracks retries of the Job for 4.14.
refs:
  - https://github.com/openshift/openshift-docs/blob/23d2b91651bb347f1ced979286bfa57269b8bd87/modules/olm-refresh-subs.adoc
  - OCPBUGS-29194
