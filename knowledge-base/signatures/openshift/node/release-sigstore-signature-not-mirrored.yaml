format: 1
id: release-sigstore-signature-not-mirrored
title: The mirror does not have the release image's Sigstore signature
class: misconfiguration
severity: critical
confidence: likely
product: openshift
match:
  - where: "!inRange(cluster.updatingTo.orValue(cluster.version), '<4.21')"
  - any:
      - object: Pod
        says: 'A signature was required, but no signature exists'
        generic: true
      - event: 'A signature was required, but no signature exists'
        generic: true
  - where: >-
      self.containers().exists(c, c.image.contains('openshift-release-dev/ocp-release')) ||
      message.orValue(event.message).contains('openshift-release-dev/ocp-release')
  - object: [ImageDigestMirrorSet.config.openshift.io, ImageContentSourcePolicy.operator.openshift.io]
    where: >-
      [self.spec.imageDigestMirrors, self.spec.repositoryDigestMirrors].flatten().exists(m, has(m.source) &&
      'quay.io/openshift-release-dev/ocp-release'.startsWith(m.source))
group_by: cluster
info_if: event.object.isTrue('Ready')
cause: >-
  From 4.21, nodes accept quay.io/openshift-release-dev/ocp-release only with its Sigstore signature. This cluster pulls that
  repository from a mirror, and the signature was not found there.
workaround:
  text: Copy the Sigstore signatures of quay.io/openshift-release-dev/ocp-release to the mirror.
refs:
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.21.0-SigstoreSignatureMirroring.yaml
source:
  wording:
    - cri-o/cri-o@358c4b4486:vendor/github.com/containers/image/v5/signature/policy_eval_sigstore.go
    - openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.21.0-SigstoreSignatureMirroring.yaml
