format: 1
families:
  - id: prometheus-samples-out-of-order
    wordings:
      - out of order sample
      - Error on ingesting out-of-order samples
      - with different value but same timestamp
    means: Prometheus drops samples because their series already has one with the same or a later time.
    causes:
      - Two monitors, rules or senders produce a series with the same labels.
      - A clock was set back.
    check: Look for two ServiceMonitors or rules that produce the same series, and for relabeling that drops a label.
    commands:
      - oc get servicemonitors,podmonitors -A
    source:
      - openshift/prometheus:storage/interface.go
      - openshift/prometheus:scrape/scrape.go
    examples:
      - Error on ingesting out-of-order samples

  - id: prometheus-samples-out-of-time
    wordings:
      - samples that are too old or are too far into the future
    means: Prometheus drops samples whose time is outside the range that its database accepts.
    causes:
      - A node's clock is wrong, or was wrong earlier.
      - The target sets its own timestamps.
    check: Check that the clocks of the Prometheus nodes and of the target are synchronized.
    commands:
      - oc debug node/{{ node }} -- chroot /host chronyc tracking
    source: openshift/prometheus:scrape/scrape.go
    examples:
      - Error on ingesting samples that are too old or are too far into the future

  - id: prometheus-join-not-unique
    wordings:
      - found duplicate series for the match group
    means: A query joins two sets of series, and one side has several series with the same matching labels.
    causes:
      - The same target is scraped twice, or a second copy of an exporter runs.
      - Old and new series overlap for a few minutes after a restart.
    check: Compare the labels of the duplicate series to find the second target. Remove it, or aggregate that side of the rule.
    commands:
      - oc get servicemonitors,podmonitors -A
    source: openshift/prometheus:promql/engine.go
    examples:
      - found duplicate series for the match group {node="worker-0"} on the right hand-side of the operation

  - id: prometheus-scrape-limit
    wordings:
      - sample limit exceeded
    means: A target returns more metrics than the scrape limit allows, so the whole scrape is dropped.
    causes:
      - A label has too many values.
      - The enforced sample limit is too low.
    check: Reduce the number of series that the target exposes, or raise the limit in the monitoring configuration.
    commands:
      - oc get prometheuses -A -o custom-columns='name:.metadata.name,samples:.spec.enforcedSampleLimit'
    source: openshift/prometheus:scrape/target.go
    examples:
      - sample limit exceeded

  - id: prometheus-data-locked
    wordings:
      - 'lock DB directory: resource temporarily unavailable'
    means: Another process has locked Prometheus's data directory.
    causes:
      - An earlier pod still runs, or two replicas share one volume.
      - An NFS server keeps a stale lock.
    check: Check that only one Prometheus pod uses this volume, and that the earlier pod has really stopped.
    commands:
      - oc get pods,pvc -n {{ ns }} -o wide
    source: openshift/prometheus:tsdb/tsdbutil/dir_locker.go
    examples:
      - 'opening storage failed: lock DB directory: resource temporarily unavailable'

  - id: prometheus-data-not-writable
    wordings:
      - Unable to create mmap-ed active query log
    means: Prometheus cannot create a file in its data directory.
    causes:
      - The volume is not writable for the pod's user, for example on NFS or hostPath where fsGroup is not applied.
      - The volume is full.
    check: Check that the Prometheus volume has free space and is writable for the pod's user.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext}'
      - oc get pvc -n {{ ns }}
    source: openshift/prometheus:promql/query_logger.go
    examples:
      - 'panic: Unable to create mmap-ed active query log'

  - id: prometheus-wal-gap
    wordings:
      - segments are not sequential
    means: A segment is missing from Prometheus's write-ahead log, so it cannot open its database.
    causes:
      - Files were deleted manually, or two pods wrote to one volume.
      - The storage lost writes. This can happen with NFS.
    check: Take a snapshot of the volume before any repair. Removing the write-ahead log loses this replica's last hours of metrics.
    commands:
      - oc get pods,pvc -n {{ ns }} -o wide
    source: openshift/prometheus:tsdb/wlog/wlog.go
    examples:
      - 'opening storage failed: get segment range: segments are not sequential'

  - id: prometheus-content-type-missing
    wordings:
      - non-compliant scrape target sending blank Content-Type
    means: The target sends its metrics with no Content-Type header, which Prometheus 3 no longer accepts.
    causes:
      - The exporter is old or hand-written.
    check: Make the target send a Content-Type, or set fallbackScrapeProtocol in its ServiceMonitor.
    commands:
      - oc get servicemonitors,podmonitors -A
    source: openshift/prometheus:model/textparse/interface.go
    examples:
      - non-compliant scrape target sending blank Content-Type

  - id: service-monitor-reads-files
    wordings:
      - it accesses file system via
    means: The monitor is ignored, because it refers to a file in the Prometheus pod, which this Prometheus forbids.
    causes:
      - It uses bearerTokenFile or a TLS file path, which user workload monitoring does not allow.
    check: Replace bearerTokenFile and TLS file paths in the ServiceMonitor with references to a Secret or ConfigMap.
    commands:
      - oc get servicemonitors -A
    source: openshift/prometheus-operator:pkg/prometheus/resource_selector.go
    examples:
      - it accesses file system via bearer token file which Prometheus specification prohibits

  - id: alertmanager-receiver-undefined
    wordings:
      - undefined receiver "<_>" used in route
    means: A route in Alertmanager's configuration refers to a receiver that is not defined, so the configuration is not loaded.
    causes:
      - The receiver was renamed or removed, or is misspelled.
    check: Add the receiver to Alertmanager's configuration, or correct its name in the route.
    commands:
      - oc get alertmanagers -A
    source: openshift/prometheus-alertmanager:config/config.go
    examples:
      - undefined receiver "team" used in route

  - id: alertmanager-smtp-no-tls
    wordings:
      - does not advertise the STARTTLS extension
    means: Alertmanager requires TLS for email, and the mail server does not offer STARTTLS on this port.
    causes:
      - The smarthost has the wrong port, or is a relay without TLS.
    check: Use a port of the mail server that offers STARTTLS. Set require_tls to false only for a relay on a network that you trust.
    commands:
      - oc get alertmanagers -A
    source: openshift/prometheus-alertmanager:notify/email/email.go
    examples:
      - '''require_tls'' is true (default) but "mail.example.com:25" does not advertise the STARTTLS extension'

  - id: thanos-blocks-overlap
    wordings:
      - overlaps found while gathering blocks
    means: The Thanos compactor found blocks in the bucket that have the same labels and cover the same time.
    causes:
      - Two Prometheus instances have the same external labels.
      - Two compactors work on one bucket.
    check: Check that only one compactor uses the bucket, and that each Prometheus has its own external labels.
    commands:
      - oc get statefulsets -A
    source: openshift/thanos:pkg/compact/compact.go
    examples:
      - overlaps found while gathering blocks

  - id: loki-rate-limit
    wordings:
      - regex:[Ii]ngestion rate limit exceeded for user
      - Per stream rate limit exceeded
    means: Loki rejects logs because they arrive faster than its ingestion limit for the tenant or stream.
    causes:
      - The collectors are catching up on old logs.
      - One workload writes a very large amount of logs, or the limit is too low.
    check: Check whether the errors stop once the collectors have caught up. If not, reduce the logs or raise the ingestion limits in the LokiStack.
    commands:
      - oc get lokistacks -A -o yaml
    source: grafana/loki:pkg/validation/validate.go
    examples:
      - '429 Too Many Requests Ingestion rate limit exceeded for user infrastructure (limit: 4194304 bytes/sec)'

  - id: loki-stream-limit
    wordings:
      - Maximum active stream limit exceeded
    means: The Loki tenant has reached its stream limit, so logs with new label values are rejected.
    causes:
      - A label has too many values, or many short-lived pods run.
    check: Use fewer labels for the streams, or raise maxGlobalStreamsPerTenant in the LokiStack.
    commands:
      - oc get lokistacks -A -o yaml
    source: grafana/loki:pkg/validation/validate.go
    examples:
      - Maximum active stream limit exceeded

  - id: loki-entry-time
    wordings:
      - 'regex:has timestamp too (?:old|new):'
    means: Loki rejects log lines whose time is outside the range that it accepts.
    causes:
      - A new collector reads old log files.
      - A node's clock is wrong.
    check: Check the clock of the node that sends the logs. No action is needed if a new collector is only reading old files.
    commands:
      - oc debug node/{{ node }} -- chroot /host chronyc tracking
    source: grafana/loki:pkg/validation/validate.go
    examples:
      - 'entry for stream ''{log_type="audit"}'' has timestamp too old: 2025-01-01T00:00:00Z'

  - id: ring-too-few-members
    wordings:
      - live replicas required
    means: Too few ingesters are healthy in the hash ring for the replication factor.
    causes:
      - Ingester pods are down, or are still replaying their write-ahead log.
      - Dead ingesters remain in the ring, or the members cannot reach each other.
    check: Check that all ingester pods are ready, and read the log of any that is not.
    commands:
      - oc get pods -A -l app.kubernetes.io/component=ingester -o wide
    source: grafana/dskit:ring/replication_strategy.go
    examples:
      - at least 2 live replicas required, could only find 1

  - id: collector-not-authorized
    wordings:
      - not authorized to collect
    means: The log forwarder's service account does not have the cluster role for a type of log that it should collect.
    causes:
      - It is not bound to collect-application-logs, collect-infrastructure-logs or collect-audit-logs.
    check: Bind the forwarder's service account to the collect cluster role of each log type in its inputs.
    commands:
      - oc get clusterrolebindings -o wide | grep collect-
    source: openshift/cluster-logging-operator:internal/validations/observability/validate_permissions.go
    examples:
      - insufficient permissions on service account, not authorized to collect ["audit"] logs

  - id: elasticsearch-disk-watermark
    wordings:
      - disk usage exceeded flood-stage watermark
    means: An Elasticsearch node's disk is almost full, so Elasticsearch has made its indices read-only.
    causes:
      - Logs are kept longer than the volumes have space for.
    check: Make the Elasticsearch volumes larger, or shorten the retention. Then check that the read-only block has been removed.
    commands:
      - oc get pvc -n {{ ns }}
    source: elastic/elasticsearch:server/src/main/java/org/elasticsearch/cluster/metadata/IndexMetadata.java
    examples:
      - 'blocked by: [TOO_MANY_REQUESTS/12/disk usage exceeded flood-stage watermark, index has read-only-allow-delete block]'

  - id: elasticsearch-map-count
    wordings:
      - max virtual memory areas vm.max_map_count
    means: Elasticsearch or OpenSearch does not start, because the node's vm.max_map_count is too low.
    causes:
      - No tuning profile raises this kernel setting on the node.
    check: Raise vm.max_map_count to at least 262144 on these nodes with a Tuned profile.
    commands:
      - oc debug node/{{ node }} -- chroot /host sysctl vm.max_map_count
    source: elastic/elasticsearch:server/src/main/java/org/elasticsearch/bootstrap/BootstrapChecks.java
    examples:
      - max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
