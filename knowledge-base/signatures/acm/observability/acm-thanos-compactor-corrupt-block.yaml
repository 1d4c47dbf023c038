format: 1
id: acm-thanos-compactor-corrupt-block
title: The Thanos compactor has halted on the damaged block {{ block }}
summary: The Thanos compactor has halted on a damaged block
class: environment
severity: warning
product: acm
match:
  - log: >-
      regex:critical error detected; halting.*cannot populate chunk \d+ from block (?P<block>\w+): segment index
      \d+ out of range
    pod: "*thanos-compact*"
    where: "!self.previous || age(self.last) < duration('3h')"
fresh: 30d
cause: >-
  A block in the object storage is corrupt. The compactor stops permanently, although its pod keeps running, so metrics are no
  longer compacted or expired, and the bucket grows.
workaround:
  text: >-
    Copy the block out of the bucket (the command is for S3), and try to repair it. Only if that fails, discard the block as the
    linked article describes.
  commands:
    - aws s3 cp s3://BUCKET/{{ block }} ./{{ block }} --recursive
    - >-
      oc exec -n {{ log.namespace }} {{ log.pod.name }} -- sh -c 'thanos tools bucket verify -r
      --objstore.config="$OBJSTORE_CONFIG" --objstore-backup.config="$OBJSTORE_CONFIG" --id={{ block }}'
  fill_in: BUCKET
  risk: The metrics in a discarded block are lost.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/troubleshooting/acm_thanos_compactor.adoc
