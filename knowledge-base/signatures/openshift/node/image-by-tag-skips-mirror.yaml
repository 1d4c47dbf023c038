format: 1
id: image-by-tag-skips-mirror
title: "{{ image }} is referenced by tag, so its mirror is not used"
summary: An image is referenced by tag, so its mirror is not used
class: misconfiguration
severity: warning
product: openshift
confidence: likely
match:
  - object: Pod
    where: self.isLive() && !self.isTrue('Ready')
  - each: pod.containerStatuses()
    as: status
    where: >-
      self.cannotPull() && !pod.imageOf(self).contains('@')
      && pod.pullFailure(self).message.matches('dial tcp|deadline exceeded|Client.Timeout|proxyconnect|Forbidden')
  - let:
      image: pod.imageOf(status)
      mirrors: >-
        ['ImageContentSourcePolicy.operator.openshift.io', 'ImageDigestMirrorSet.config.openshift.io'].map(kind, list(kind).gatheredOnly()).flatten()
        .find(set, [set.spec.repositoryDigestMirrors, set.spec.imageDigestMirrors].flatten().exists(m, image.isFrom(m.source)))
    where: >-
      has(mirrors) && !list('ImageTagMirrorSet.config.openshift.io').gatheredOnly()
      .exists(set, set.spec.imageTagMirrors.exists(m, image.isFrom(m.source)))
subjects: [pod, mirrors]
group_by: "{{ mirrors }}"
since: pod.unreadySince()
show: [pod.pullFailure(status), mirrors]
cause: >-
  {{ mirrors }} has a mirror for this repository, but it applies only to pulls by digest. So the node goes to the
  original registry, which it cannot reach.
workaround:
  text: Reference the image by its digest. From OpenShift 4.13, an ImageTagMirrorSet can mirror pulls by tag too.
  commands: oc get {{ mirrors.target() }} -o yaml
