format: 1
cases:
  - name: stuck on an installed cluster
    expect: match
    origin: constructed
    objects:
      - kind: Agent.agent-install.openshift.io
        name: edge-1/7c1e4b52
        spec: {clusterDeploymentName: {name: edge-1, namespace: edge-1}}
        status: {role: worker, progress: {currentStage: Joined, stageStartTime: 75m ago}}
      - kind: AgentClusterInstall.extensions.hive.openshift.io
        name: edge-1/edge-1
        spec: {clusterDeploymentRef: {name: edge-1}}
        status: {debugInfo: {state: adding-hosts}}
  - name: the cluster itself is still installing
    expect: silent
    origin: constructed
    objects:
      - kind: Agent.agent-install.openshift.io
        name: edge-1/7c1e4b52
        spec: {clusterDeploymentName: {name: edge-1, namespace: edge-1}}
        status: {role: worker, progress: {currentStage: Joined, stageStartTime: 75m ago}}
      - kind: AgentClusterInstall.extensions.hive.openshift.io
        name: edge-1/edge-1
        spec: {clusterDeploymentRef: {name: edge-1}}
        status: {debugInfo: {state: installing}}
  - name: it has only just joined
    expect: silent
    origin: constructed
    objects:
      - kind: Agent.agent-install.openshift.io
        name: edge-1/7c1e4b52
        spec: {clusterDeploymentName: {name: edge-1, namespace: edge-1}}
        status: {role: worker, progress: {currentStage: Joined, stageStartTime: 5m ago}}
      - kind: AgentClusterInstall.extensions.hive.openshift.io
        name: edge-1/edge-1
        spec: {clusterDeploymentRef: {name: edge-1}}
        status: {debugInfo: {state: adding-hosts}}
  - name: its BareMetalHost was refused
    expect: silent
    origin: constructed
    objects:
      - kind: Agent.agent-install.openshift.io
        name: edge-1/7c1e4b52
        spec: {clusterDeploymentName: {name: edge-1, namespace: edge-1}}
        status: {role: worker, progress: {currentStage: Joined, stageStartTime: 75m ago}}
      - kind: AgentClusterInstall.extensions.hive.openshift.io
        name: edge-1/edge-1
        spec: {clusterDeploymentRef: {name: edge-1}}
        status: {debugInfo: {state: adding-hosts}}
    logs:
      multicluster-engine/assisted-service-6f7d9c8b5-x2k4q/assisted-service: |
        [2m ago x6] level=error msg="failed to create or update spoke BareMetalHost" error="admission webhook \"baremetalhost.metal3.io\" denied the request: inspection has to be disabled for HardwareDetailsAnnotation"
    also: [assisted-day2-bmh-inspection-denied]
