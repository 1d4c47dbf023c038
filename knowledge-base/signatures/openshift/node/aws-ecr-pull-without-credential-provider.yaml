format: 1
id: aws-ecr-pull-without-credential-provider
title: Images on Amazon ECR cannot be pulled with the node's role
class: bug
severity: warning
confidence: likely
product: openshift
affected: "4.14"
fixed_in: ['4.14.11', '4.15.0']
match:
  - where: cluster.platform == 'AWS'
  # Every pod gets a dockercfg Secret, which is for the internal registry only.
  - object: Pod
    where: >-
      self.containerStatuses().exists(s, s.state.waiting.reason in ['ImagePullBackOff', 'ErrImagePull'] &&
      self.containers().exists(c, c.name == s.name && c.image.matches('^\\d+\\.dkr\\.ecr(-fips)?\\.[^/]+\\.amazonaws\\.com/')))
      && self.spec.imagePullSecrets.all(s, s.name.contains('-dockercfg-'))
  # The answer to a pull without credentials. An expired token or a missing right reads differently.
  - where: >-
      [pod.containerStatuses().map(s, s.state.waiting.message), events(pod).gatheredOnly().map(e,
      e.message)].flatten().exists(m, m.contains('authentication required'))
group_by: cluster
cause: >-
  The kubelet of 4.14 no longer has built-in code to get ECR credentials from the node's IAM role, and the first 4.14 releases
  did not include the separate provider that replaces it. This pod has no pull secret of its own, so it has no credentials.
workaround:
  text: >-
    Add a pull secret for the ECR registry to the pod. Pulls that use a pull secret are not affected. Or update to a release
    with the fix.
refs:
  - OCPBUGS-25662
  - OCPBUGS-27759
  - OCPCLOUD-2434
  - OCPBUGS-27486
  - https://github.com/openshift/openshift-docs/blob/000dea30a9754e5e1b6c6fe0b80ce5e641f0bea0/release_notes/ocp-4-16-release-notes.adoc
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.14.9-AWSECRLegacyCredProvider.yaml
source:
  wording:
    - cri-o/cri-o@850e2b136b:vendor/github.com/docker/distribution/registry/api/errcode/register.go
    - openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.14.10-AWSECRLegacyCredProvider.yaml
  fixed_by:
    - openshift/machine-config-operator@6745e60ec2
    - openshift/machine-config-operator@4191d36b0c
    - openshift/machine-config-operator@b235299029
  unchecked: >-
    The bug's own sources quote no error. The wording is what CRI-O reports for a pull from ECR without credentials.
