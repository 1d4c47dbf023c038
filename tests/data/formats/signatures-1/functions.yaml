# Calls each bundled function, since a team's files may.
format: 1
functions:
  everything(x): >-
    [conditionOf(x,x), isTrue(x,x), isFalse(x,x), isDeleting(x), podSpec(x), containers(x), containerStatuses(x),
    isLive(x), nodeOf(x), isLost(x), isControlPlane(x), parent(x), controller(x), nameWithoutSuffix(x),
    stableName(x), workload(x), target(x), scope(x), isPlatform(x), isCopy(x), isClosed(x), tolerates(x,x),
    wouldFit(x,x), hasEndpoints(x), workloadsBehind(x), isNetworkAgent(x), conversionService(x), complaints(x),
    isAtHomeIn(x,x), lastWarning(x), unreadySince(x), lastExit(x), isCrashLooping(x), crashingSince(x,x),
    cannotPull(x), imageOf(x,x), pullFailure(x,x), registryOf(x), podsOf(x), lacksPods(x), refusal(x),
    refusedSince(x), refused(), webhookConfigurations(), configurationOf(x), isDown(x), downSince(x), whyDown(x),
    csvsIn(x), subscriptionsIn(x), plansIn(x), operatorGroupsIn(x), installedCsvOf(x), isPastPlan(x),
    withPlanWaiters(x), withCsvWaiters(x), isConvertedByWebhook(x,x), podsOfCatalog(x,x), withItsCatalog(x),
    crashingFrame(x), configNote(x,x), awaitsConfig(x), hasConfigError(x), hasDrainError(x), machineOf(x),
    isDraining(x), cordonTime(x), poolNodes(x), allowsNoEviction(x), budgetsHolding(x), drainingNodes(x),
    secondaryAddresses(x), isPendingRequest(x), requestingNode(x), catalogPods(x), isUnreachable(x), csvNamed(x,x),
    unwellSince(x), etcdPods(), etcdPodOn(x), nodeWithAddress(x), hostOf(x), isSettling(), minorOf(x),
    staticPodName(x), servedCertificate(x), hasExpired(x), mountsSecret(x,x), servedBy(x), usersOfSecret(x),
    telltaleLabel(x)]
