# Analyzes the archives in a workspace's folder `cases`, and fails on a finding at or above `fail-on`.
apiVersion: tekton.dev/v1
kind: Task
metadata:
  name: mgtriage
spec:
  params:
    - name: fail-on
      default: critical
  workspaces:
    - name: data
  steps:
    - name: triage
      image: registry.example.com/mgtriage:0.1.0
      workingDir: $(workspaces.data.path)
      command: [mgtriage]
      args: [batch, cases, --out, triage, --fail-on, $(params.fail-on)]
      securityContext:
        runAsNonRoot: true
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL]}
