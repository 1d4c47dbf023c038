format: 1
id: olm-dependency-not-in-catalogs
title: An operator in {{ subscription.namespace }} depends on an operator that no catalog provides
summary: An operator depends on an operator that no catalog provides
class: misconfiguration
severity: warning
product: olm
match:
  - object: Subscription.operators.coreos.com
    condition: ResolutionFailed=True
    says: bundle <_> requires an operator
    # With one of these, the dependency is on offer and something else rules it out.
    where: "!message.matches(' originate from package | provide \\\\w+ \\\\(| is deprecated')"
  - let:
      needs: >-
        message.extractAll('requires an operator (.*?)(?:, (?:bundle|subscription|clusterserviceversion) |$)').distinct()
      askers: message.extractAll('subscription (\\S+) exists')
subjects:
  - subscriptionsIn(subscription.namespace).filter(s, s.name in askers)
  - subscription
group_by: "{{ subscription.namespace }}"
cause: >-
  OLM looks for an operator {{ size(needs) > 0 ? needs.join(', and for one ') : 'that the error message describes' }}. The
  catalogs that are available to the namespace do not provide {{ size(needs) > 1 ? 'all of these' : 'it' }}. A mirrored catalog
  may have been filtered. Until this is fixed, no Subscription in the namespace can install or upgrade.
workaround:
  text: Add the missing operator to the catalog, or enable a catalog that has it. Or choose a channel that does not need it.
  commands:
    - oc get packagemanifests -n {{ subscription.namespace }}
    - oc get catalogsources -A
  untested: true
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/resolver.go
source:
  wording: openshift/operator-framework-olm@149d553b20:staging/operator-lifecycle-manager/pkg/controller/registry/resolver/resolver.go
