# What the commands in advice do. A command that is not listed here counts as one that changes something.
#
# In a pattern, plain words are the first arguments that are not flags, and `_` is any one of those. A word that starts
# with `-` or `*` is a glob for an argument anywhere. The empty pattern fits every use.
# `changes` is tried first, then `runs`, `saves` and `reads`.
#
#   valued   the flags that take the next word
#   runs     what follows the pattern, or `--`, is another command, and that one decides
#   remote   that command runs in the cluster, where writing a file is a change
#   objects  the changes that are followed by the objects they are made to, each with its kind if that is implied
- names: [oc, kubectl]
  remote: true
  valued: [
      -n, --namespace, -o, --output, -l, --selector, --field-selector, -c, --container, -f, --filename, -k, -p, --patch,
      --patch-file, --type, --name, --replicas, --grace-period, --timeout, --request-timeout, --context, --kubeconfig,
      --as, --image, --to-namespace, --subresource, --raw, --pod-selector, -e, --env, -z,
    ]
  runs: [debug _, exec _, rsh _]
  reads: [
      api-resources, api-versions, auth can-i, auth whoami, cluster-info, config current-context, config get-contexts,
      config view, describe, diff, events, explain, get, image info, logs, projects, rollout history, rollout status,
      status, top, version, wait, whoami, adm node-logs, adm policy who-can, adm policy scc-review,
      adm policy scc-subject-review, adm release info, adm top, adm upgrade, adm wait-for-stable-cluster,
    ]
  saves: [extract, adm inspect, adm must-gather]
  changes: [
      apply, create, adm prune, adm upgrade channel, adm upgrade rollback, adm upgrade --to*, adm upgrade --clear*,
    ]
  objects:
    annotate:
    delete:
    edit:
    label:
    patch:
    replace:
    scale:
    set _:
    taint:
    rollout pause:
    rollout restart:
    rollout resume:
    rollout undo:
    adm taint:
    cordon: node
    drain: node
    uncordon: node
    adm cordon: node
    adm drain: node
    adm uncordon: node
    adm certificate _: csr

- names: [ssh]
  remote: true
  valued: [-i, -l, -o, -p, -F, -J]
  runs: [_]
- names: [sh, bash, sudo, env, time, nohup]
  valued: [-o, -u]
  runs: [""]
- names: [xargs, watch]
  valued: [-n, -d, -I, -L, -P]
  runs: [""]
- names: [chroot, timeout]
  runs: [_]

- names: [
      "[", "[[", base64, basename, cat, cd, column, cut, df, diff, dig, du, echo, egrep, export, findmnt, free, getenforce,
      getent, grep, head, id, jq, less, ls, lsblk, lscpu, lsmod, lsof, md5sum, netstat, nslookup, ping, printf, ps, read,
      readlink, seq, set, sha256sum, sleep, sort, stat, tail, test, top, tr, tracepath, traceroute, "true", uname, uniq,
      unset, uptime, wc, zcat, zgrep,
    ]
  reads: [""]
- {names: [awk], reads: [""], changes: ["*system(*"]}
- {names: [sed, yq], reads: [""], changes: [-i*, -Ei*, -ni*, -ri*, --in*]}
- {names: [date], reads: [""], changes: [-s*, --set*]}
- {names: [dmesg], reads: [""], changes: [-c, -C, --clear, --read-clear]}
- {names: [find], reads: [""], changes: [-delete, -exec*, -ok*]}
- {names: [ss], reads: [""], changes: [-*K*, --kill]}
- {names: [tee], saves: [""], changes: ["*/etc/*", "*/var/*", "*/run/*", "*/proc/*", "*/sys/*"]}
- {names: [curl], reads: [""], changes: [-*X*, --request*, -d*, --data*, --json*, -F*, --form*, -T*, --upload*]}
- {names: [openssl], reads: [crl, s_client, verify, x509], changes: [-out]}
- {names: [sysctl], reads: [""], changes: [-w, -p*, --load*, --system, "*=*"]}
- {names: [journalctl], reads: [""], changes: [--vacuum*, --rotate, --flush]}
- {names: [rm], changes: [-r*, -f*]}
- names: [systemctl]
  reads: [cat, is-active, is-enabled, is-failed, list-timers, list-units, show, status]
  changes: [disable, mask, reboot, restart, stop]
- names: [crictl, podman]
  reads: [images, info, inspect, inspecti, inspectp, logs, pods, ps, stats, version]
  changes: [rm, rmi, rmp, stop, stopp, system prune, system reset]
- {names: [crio], changes: [wipe]}
- {names: [chronyc], reads: [sources, sourcestats, tracking]}
- {names: [rpm-ostree], reads: [status], changes: [cleanup, rebase, rollback]}
- {names: [nmcli], reads: [connection show, device show, device status], changes: [connection delete, connection down]}
- {names: [ip], reads: [addr show, link show, neigh show, route get, route show]}
- {names: [skopeo], reads: [inspect, list-tags]}
- {names: [ceph], reads: [df, health, osd df, osd tree, status]}
- {names: [helm], reads: [get, history, list, status], changes: [rollback, uninstall]}
- names: [velero]
  reads: [_ describe, _ get, _ logs]
  saves: [backup create]
  changes: [backup delete, restore delete]
- names: [etcdctl]
  valued: [-w, --write-out, --endpoints, --command-timeout]
  reads: [alarm list, endpoint, get, member list, version]
  saves: [snapshot save]
  changes: [alarm disarm, compact, defrag, del, member remove]
- {names: [cluster-backup.sh], saves: [""]}
- {names: [aws], saves: ["s3 cp s3://* ./*"]}
