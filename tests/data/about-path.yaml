# A sound application with one of each thing that `--about` follows.
apiVersion: v1
kind: List
items:
  - {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: web, namespace: shop}, spec: {rules: [{host: www.example.com, http: {paths: [{backend: {service: {name: web}}}]}}]}}
  - {apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {selector: {app: web}}}
  - {apiVersion: v1, kind: Service, metadata: {name: db, namespace: data}, spec: {}}
  - {apiVersion: v1, kind: Service, metadata: {name: cache, namespace: shop}, spec: {}}
  - {apiVersion: v1, kind: Service, metadata: {name: queue, namespace: shop}, spec: {}}
  - {apiVersion: v1, kind: Service, metadata: {name: mail, namespace: shop}, spec: {}}
  - {apiVersion: v1, kind: Service, metadata: {name: unrelated, namespace: shop}, spec: {}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}}}
    status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: shop, labels: {app: web}}
    spec:
      nodeName: worker-0
      volumes: [{name: a, persistentVolumeClaim: {claimName: files}}, {name: b, secret: {secretName: tls}}, {name: c, configMap: {name: settings}}]
      containers:
        - name: app
          env:
            - {name: DATABASE, value: "postgres://app@db.data.svc.cluster.local:5432/shop"}
            - {name: CACHE, value: "cache:6379"}
            - {name: QUEUE, value: "amqp://queue/jobs"}
            - {name: MAIL_HOST, value: mail}
            - {name: MODE, value: unrelated}
            - {name: FROM_A_SECRET, valueFrom: {secretKeyRef: {name: tls, key: a}}}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: files, namespace: shop}, spec: {volumeName: disk}, status: {phase: Bound}}
  - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, status: {phase: Bound}}
  - {apiVersion: v1, kind: Secret, metadata: {name: tls, namespace: shop}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}}
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: team, namespace: shop}}
  - {apiVersion: v1, kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}
  - {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: open, namespace: shop}, spec: {podSelector: {}, ingress: [{}]}}
  - {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web, namespace: shop}, spec: {scaleTargetRef: {kind: Deployment, name: web}}}
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: policy}
    webhooks: [{name: a.example.com, clientConfig: {url: "https://a.example.com"}, rules: [{apiGroups: [""], operations: [CREATE], resources: [pods]}]}]
