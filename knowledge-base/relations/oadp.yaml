# What a backup or restore depends on.
format: 1
relations:
  - name: velero
    from: [Backup.velero.io, Restore.velero.io]
    to: list('Pod', self.namespace).gatheredOnly().filter(p, p.name.startsWith('velero-'))
    because: "{{ self }} is processed by {{ cause }}"
