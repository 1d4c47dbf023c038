# Writes the summary once batch-job.yaml has ended. It fails, with exit code 3, if a bundle failed or has no result.
apiVersion: batch/v1
kind: Job
metadata:
  name: mgtriage-merge
spec:
  backoffLimit: 0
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
          command: [mgtriage, merge, /data/triage]
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data/triage, subPath: triage}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: mgtriage-data}
