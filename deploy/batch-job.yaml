# Analyzes the archives in the folder `cases` of a shared volume, in four shards. Then run merge-job.yaml.
apiVersion: batch/v1
kind: Job
metadata:
  name: mgtriage-batch
spec:
  completionMode: Indexed
  completions: 4 # The same as SHARDS below.
  parallelism: 4
  # A new pod goes on where the last one of its shard stopped.
  backoffLimitPerIndex: 3
  podFailurePolicy:
    rules:
      # Wrong usage, or a volume that cannot be written to: trying again would not help.
      - action: FailJob
        onExitCodes: {containerName: mgtriage, operator: In, values: [2]}
      - action: Ignore
        onPodConditions: [{type: DisruptionTarget}]
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        # The user is the image's, or the one that OpenShift assigns. Elsewhere, add an fsGroup if it cannot write
        # to the volume.
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: mgtriage
          image: registry.example.com/mgtriage:0.1.0
          command: [/bin/sh, -c]
          args:
            # Exit code 3 means that some bundle failed. That is a line in the summary, not a failed shard.
            - |
              mgtriage batch /data/cases --out /data/triage --jobs 2 --shard "$JOB_COMPLETION_INDEX/$SHARDS"
              code=$?
              [ "$code" -eq 3 ] || exit "$code"
          env:
            - {name: SHARDS, value: "4"}
          resources:
            requests: {cpu: "2", memory: 2Gi}
            limits: {memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data/cases, subPath: cases, readOnly: true}
            - {name: data, mountPath: /data/triage, subPath: triage}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: mgtriage-data} # ReadWriteMany
        - name: scratch
          emptyDir: {}
