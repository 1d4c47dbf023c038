format: 1
families:
  - id: etcd-slow
    widespread: true
    wordings:
      - 'etcdserver: request timed out'
      - apply request took too long
      - slow fdatasync
      - leader failed to send out heartbeat on time
      - 'etcdserver: too many requests'
    means: etcd took too long to process requests.
    causes:
      - Its disk is slow, or is shared with other heavy work.
      - The control plane nodes do not have enough CPU, or the network between them is slow.
      - A member is down, or clients send very large or very many requests.
    check: Search the etcd logs for "slow fdatasync", which shows a slow disk, and check the CPU load of the control plane. A few slow requests with no other symptom are harmless.
    commands:
      - oc logs -n openshift-etcd -l app=etcd -c etcd --tail=2000 --prefix | grep -E 'slow fdatasync|heartbeat on time'
      - oc adm top nodes -l node-role.kubernetes.io/master
    source:
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/etcdserver/errors/errors.go
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/etcdserver/txn/util.go
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/storage/wal/wal.go
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/etcdserver/raft.go
    examples:
      - 'rpc error: code = Unavailable desc = etcdserver: request timed out'

  - id: etcd-no-leader
    widespread: true
    wordings:
      - 'etcdserver: no leader'
      - 'etcdserver: leader changed'
    means: etcd had no leader, or changed its leader, while the request was in progress.
    causes:
      - A member restarted, as is normal during an update.
      - A slow disk or network makes members miss heartbeats.
      - Most members are down or cannot reach each other.
    check: Check how many etcd members are healthy. Do not restart or remove a member while another is down.
    commands:
      - oc get pods -n openshift-etcd -l app=etcd -o wide
      - oc get etcd cluster -o yaml
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/storage/etcd3/etcd3retry/retry_etcdclient.go
    examples:
      - 'rpc error: code = Unavailable desc = etcdserver: leader changed'

  - id: etcd-out-of-space
    widespread: true
    wordings:
      - 'mvcc: database space exceeded'
    means: etcd's database reached its size limit, and etcd rejects writes until space is freed and the alarm is cleared.
    causes:
      - Something creates a very large number of objects, such as events, Secrets or Jobs.
      - The database was not defragmented.
    check: Check in the etcd operator's log how much of the database is fragmented. If a large part is, defragment it. Otherwise, find the kind that has too many objects.
    commands:
      - oc logs -n openshift-etcd-operator deployment/etcd-operator --tail=2000 | grep fragmented
      - oc get --raw /metrics | grep -E '^apiserver_(storage|resource)_objects'
    source: openshift/microshift:etcd/vendor/go.etcd.io/etcd/api/v3/v3rpc/rpctypes/error.go
    examples:
      - 'etcdserver: mvcc: database space exceeded'

  - id: etcd-data-damaged
    wordings:
      - 'etcdserver: corrupt cluster'
      - 'walpb: crc mismatch'
      - 'snap: crc mismatch'
      - failed to find database snapshot file
    means: An etcd member's data is damaged, or differs from that of the others.
    causes:
      - The node lost power, or its storage lost writes.
      - The node was restored from a disk snapshot, or files were removed manually.
    check: Check that the other etcd members are healthy, and take a backup from one of them. Only then follow the documented steps to replace the damaged member.
    commands:
      - oc get pods -n openshift-etcd -l app=etcd -o wide
      - oc get etcd cluster -o yaml
    source:
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/etcdserver/errors/errors.go
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/storage/wal/walpb/record.go
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/etcdserver/api/snap/snapshotter.go
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/storage/backend.go
    examples:
      - 'failed to read WAL, cannot be repaired: walpb: crc mismatch'

  - id: etcd-member-mismatch
    wordings:
      - cluster ID mismatch
      - the member has been permanently removed from the cluster
      - member <_> has already been bootstrapped
    means: An etcd member's data does not match the membership that the other members know.
    causes:
      - A node was replaced or restored, and old data or an old member entry remains.
      - The member was removed while its node kept running.
    check: Compare etcd's member list with the control plane nodes before you change anything.
    commands:
      - oc get configmap etcd-endpoints -n openshift-etcd -o yaml
      - oc get nodes -l node-role.kubernetes.io/master -o wide
    source:
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/etcdserver/corrupt.go
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/etcdserver/api/rafthttp/util.go
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/etcdserver/bootstrap.go
    examples:
      - request sent was ignored due to cluster ID mismatch

  - id: etcd-no-spare-member
    wordings:
      - regex:etcd cluster has quorum of \d+ (?:and \d+ healthy members )?which is not fault tolerant
    means: etcd cannot lose another member without losing quorum, so its operator postpones changes.
    causes:
      - A control plane node or its etcd pod is down.
      - Fewer than three members have joined.
    check: Find the etcd member that is missing or unhealthy, and restore it. Do not restart or drain another control plane node until then.
    commands:
      - oc get pods -n openshift-etcd -l app=etcd -o wide
      - oc get nodes -l node-role.kubernetes.io/master
    source: openshift/cluster-etcd-operator:pkg/etcdcli/health.go
    examples:
      - etcd cluster has quorum of 2 and 2 healthy members which is not fault tolerant

  - id: etcd-encryption-key-missing
    wordings:
      - regex:no matching key was found for the provided \w+ transformer
      - regex:(?:unable to transform key \S+|Internal error occurred:) no matching prefix found
    means: The API server has no key that can decrypt an object stored in etcd.
    causes:
      - etcd was restored without the encryption keys of the same backup.
      - An encryption key's Secret was deleted.
    check: Check whether etcd was restored or encryption keys were removed, and find the backup that has the keys. Do not delete any encryption-key Secret.
    commands:
      - oc get secrets -n openshift-config-managed | grep encryption-key
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/server/options/encryptionconfig/config.go
    examples:
      - 'unable to transform key "/kubernetes.io/secrets/shop/db": no matching prefix found'
