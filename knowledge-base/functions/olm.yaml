# Functions about the objects of the Operator Lifecycle Manager.
format: 1
functions:
  csvsIn(place): list('ClusterServiceVersion.operators.coreos.com', place).gatheredOnly().filter(c, !c.isCopy())
  subscriptionsIn(place): list('Subscription.operators.coreos.com', place).gatheredOnly()
  plansIn(place): list('InstallPlan.operators.coreos.com', place).gatheredOnly()
  operatorGroupsIn(place): list('OperatorGroup.operators.coreos.com', place).gatheredOnly()
  installedCsvOf(subscription): ref('ClusterServiceVersion.operators.coreos.com', subscription.namespace, subscription.status.installedCSV)
  # Old InstallPlans are kept. One is history once it, or a later plan for the same operators, is complete.
  isPastPlan(object): >-
    object.kind == 'InstallPlan' && (object.status.phase == 'Complete' || plansIn(object.namespace).exists(later,
      later.status.phase == 'Complete' && timestamp(later.metadata.creationTimestamp) > timestamp(object.metadata.creationTimestamp)
      && size(object.spec.clusterServiceVersionNames) > 0
      && object.spec.clusterServiceVersionNames.all(n, later.spec.clusterServiceVersionNames.exists(m, m.split('.')[0] == n.split('.')[0]))))
  # An object, and if it is an InstallPlan, the Subscriptions and CSVs that wait for it.
  withPlanWaiters(object): >-
    object.kind != 'InstallPlan' ? [object]
    : [object] + subscriptionsIn(object.namespace).filter(s, s.status.installPlanRef.name == object.name)
    + csvsIn(object.namespace).filter(c, c.name in object.spec.clusterServiceVersionNames && c.status.phase != 'Succeeded')
  # A CSV, its Subscription and the CSV that it is to replace.
  withCsvWaiters(csv): >-
    [csv] + subscriptionsIn(csv.namespace).filter(s, csv.name in [s.status.currentCSV, s.status.installedCSV])
    + csvsIn(csv.namespace).filter(c, c.name == csv.spec.replaces)
  # The incoming manifest is seldom gathered, so the CSV and the installed CRD stand in for it.
  isConvertedByWebhook(place, crd): >-
    plansIn(place).exists(p, !p.isPastPlan() && p.status.plan.exists(s, s.resource.name == crd && s.resource.manifest.matches('"?strategy"?: ?"?Webhook')))
    || csvsIn(place).exists(c, c.spec.webhookdefinitions.exists(w, crd in w.conversionCRDs))
    || ref('CustomResourceDefinition.apiextensions.k8s.io', '', crd).spec.conversion.strategy == 'Webhook'
  podsOfCatalog(place, catalog): list('Pod', place).gatheredOnly().filter(p, p.labels['olm.catalogSource'] == catalog)
  withItsCatalog(pod): >-
    [pod, ref('CatalogSource.operators.coreos.com', pod.namespace, pod.labels['olm.catalogSource'])].filter(o, present(o))
  # The function in which a Go panic began, below the frames of the runtime and of crash handlers.
  crashingFrame(stack): >-
    stack.extractAll('(?m)^\\s*(\\S+\\.\\S+)\\(.*\\)\\s*$').find(f, !f.startsWith('runtime') && !f.contains('/util/runtime.'))
  # Null for one from an Insights archive, which does not record it.
  exactName(csv): "'mgtriage/inferred-name' in csv.annotations ? null : csv.name"
