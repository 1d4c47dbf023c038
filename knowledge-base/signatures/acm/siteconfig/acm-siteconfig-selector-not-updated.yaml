format: 1
id: acm-siteconfig-selector-not-updated
title: The SiteConfig webhook has no endpoints after the upgrade to ACM 2.13
class: bug
severity: critical
product: acm
affected: "2.13"
fixed_in: "2.13.3"
match:
  - object: Deployment.apps
    name: siteconfig-controller-manager
    where: self.spec.selector.matchLabels['control-plane'] == 'controller-manager'
  - object: Service
    namespace: "{{ deployment.namespace }}"
    name: webhook-clusterinstances-siteconfig-open-cluster-management-io
    where: >-
      self.spec.selector['control-plane'] == 'siteconfig-controller-manager'
      && !selects(self.spec.selector, deployment.spec.template.metadata.labels)
  # Nobody may have tried to change a ClusterInstance since the upgrade.
  - log: failed calling webhook "clusterinstances.siteconfig.open-cluster-management.io"<...>no endpoints available for service
    optional: true
subjects: [deployment, service]
cause: >-
  ACM 2.13 changes the selector of the SiteConfig Deployment, but a selector is immutable, so the 2.12 Deployment is not
  updated. The webhook's Service selects the new label and finds no pod. Every pod is Running, but creating, editing or deleting
  a ClusterInstance fails.
workaround:
  text: Delete the old Deployment, so that it is recreated with the new selector. This is inferred from what the fix does.
  commands:
    - oc get deployment siteconfig-controller-manager -n {{ deployment.namespace }} -o jsonpath='{.spec.selector}'
    - oc get deployment siteconfig-controller-manager -n {{ deployment.namespace }} -o yaml > siteconfig.yaml
    - oc delete deployment siteconfig-controller-manager -n {{ deployment.namespace }}
  risk: SiteConfig does not reconcile anything until the new pod has started.
  untested: true
refs: [KCS-7116347, ACM-20337]
source:
  wording:
    - stolostron/multiclusterhub-operator@1109b539de:pkg/templates/charts/toggle/siteconfig-operator/templates/siteconfig-controller-manager.yaml
    - stolostron/multiclusterhub-operator@1109b539de:pkg/templates/charts/toggle/siteconfig-operator/templates/webhook-clusterinstances-siteconfig-open-cluster-management-io_v1_service.yaml
  introduced_by: stolostron/multiclusterhub-operator@1109b539de
  fixed_by: [stolostron/multiclusterhub-operator@a365363aa3, stolostron/multiclusterhub-operator@603fbf1c1a]
