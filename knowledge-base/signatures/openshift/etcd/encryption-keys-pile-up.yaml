format: 1
id: encryption-keys-pile-up
title: "{{ size(keys) }} encryption keys are kept for {{ item }}"
summary: Old encryption keys are not being pruned
class: symptom
severity: info
product: control-plane
latent: true
match:
  - object: APIServer.config.openshift.io
    where: self.spec.encryption.type in ['aescbc', 'aesgcm']
  - each: "['openshift-kube-apiserver', 'openshift-apiserver', 'openshift-oauth-apiserver']"
  - let:
      keys: >-
        list('Secret', 'openshift-config-managed').gatheredOnly().filter(s, s.name.startsWith('encryption-key-' + item +
        '-'))
  - where: size(keys) > 15
group_by: "{{ item }}"
cause: Old keys are pruned once the data has been migrated to a newer one, so migration or pruning may have stopped.
workaround:
  text: Read the Encrypted condition of that API server's operator. Do not delete any key manually, because data or backups may need it.
  commands: oc get storageversionmigrations
  untested: true
