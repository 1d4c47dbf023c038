format: 1
id: olm-subscription-package-channel-not-found
title: The catalog does not have what the Subscription {{ culprit }} requests
summary: The catalog does not have what a Subscription requests
class: misconfiguration
severity: warning
product: olm
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    says:
      - >-
        regex:no operators found (?P<wanted>(?:with name \S+ )?in (?:channel \S+ of )?package \S+) in the catalog
        referenced by subscription (?P<culprit>[a-z0-9.-]*[a-z0-9])
subjects:
  - subscriptionsIn(subscription.namespace).filter(s, s.name == culprit)
  - subscription
group_by: "{{ subscription.namespace }}/{{ culprit }}"
cause: >-
  The catalog has no operator {{ wanted }}. This one Subscription blocks resolution for
  {{ has(subscription.namespace) ? 'all of ' + subscription.namespace : 'its whole namespace' }}, so the other Subscriptions
  there show the same error, even if they are correct.
workaround:
  text: Correct spec.name, spec.channel or spec.startingCSV of that Subscription.
  commands:
    - oc get subscription.operators.coreos.com {{ culprit }} -n {{ subscription.namespace }} -o yaml
    - oc get packagemanifests -n {{ subscription.namespace }}
  untested: true
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/resolver.go
  - https://github.com/redhat-scholars/acs-workshop/pull/15
