format: 1
families:
  - id: image-not-found
    wordings:
      - manifest unknown
    means: The registry has no image with this tag or digest.
    causes:
      - The tag is misspelled, or was never pushed.
      - The image was deleted or pruned.
      - The image was not copied to the mirror.
    check: Check that this tag or digest exists in the registry or mirror. Digest mirrors are not used for pulls by tag.
    commands:
      - oc image info {{ image }}
      - oc get imagedigestmirrorset,imagetagmirrorset,imagecontentsourcepolicy -o yaml
    source: cri-o/cri-o:vendor/github.com/docker/distribution/registry/api/v2/errors.go
    examples:
      - 'reading manifest v9 in registry.example.com/shop/web: manifest unknown'

  - id: repository-not-found
    wordings:
      - repository name not known to registry
      - 'in <_>: name unknown'
    means: The registry has no repository with this name, or does not show it to this account.
    causes:
      - The image's path is misspelled or incomplete.
      - The mirror keeps the image under another path.
    check: Compare the image's path with the repositories in the registry and with the mirror rules.
    commands:
      - oc image info {{ image }}
      - oc get imagedigestmirrorset,imagetagmirrorset,imagecontentsourcepolicy -o yaml
    source: cri-o/cri-o:vendor/github.com/docker/distribution/registry/api/v2/errors.go
    examples:
      - 'reading manifest v1 in registry.example.com/shop/wbe: name unknown: repository name not known to registry'

  - id: registry-access-denied
    wordings:
      - requested access to the resource is denied
      - 'unauthorized: authentication required'
      - 'reading manifest <_> in <_>: unauthorized'
      - 'reading manifest <_> in <_>: authentication required'
    means: The registry denies this client access to the repository. Many registries return the same error when the repository does not exist.
    causes:
      - The pod has no pull secret for this registry.
      - The account has no access to the repository.
      - The image's name is wrong.
    check: Check the spelling of the image's name. Then check that the pod or its service account has a pull secret with access to that repository.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.serviceAccountName} {.spec.imagePullSecrets}'
      - oc get secrets -n {{ ns }} --field-selector type=kubernetes.io/dockerconfigjson
      - oc describe secret pull-secret -n openshift-config
    source:
      - cri-o/cri-o:vendor/github.com/docker/distribution/registry/api/errcode/register.go
      - cri-o/cri-o:vendor/go.podman.io/image/v5/docker/docker_client.go
    examples:
      - 'reading manifest v1 in registry.example.com/shop/web: requested access to the resource is denied'

  - id: registry-login-failed
    wordings:
      - 'unable to retrieve auth token: invalid username/password<...>'
    means: The registry rejected the login, or requires a login and did not get one.
    causes:
      - The password or token in the pull secret has expired or was changed.
      - No pull secret has an entry for this registry.
    check: >-
      Log in to the registry with the account in the pod's pull secret, or in the global pull secret if the pod has none.
      Replace the credentials if they are rejected.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.imagePullSecrets}'
      - oc describe secret pull-secret -n openshift-config
    source: cri-o/cri-o:vendor/go.podman.io/image/v5/docker/errors.go
    examples:
      - 'initializing source docker://registry.example.com/shop/web:v1: unable to retrieve auth token: invalid username/password: unauthorized: authentication required'

  - id: registry-rate-limit
    wordings:
      - 'toomanyrequests:'
      - too many requests to registry
    means: The registry limits how much this client may pull, and the limit is reached.
    causes:
      - Pulls without a login share one small limit for the cluster's outgoing address.
      - Pods pull at every start because imagePullPolicy is Always.
    check: Add a pull secret for this registry, or pull the image from a mirror.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.imagePullSecrets} {.spec.containers[*].imagePullPolicy}'
      - oc get events -A --field-selector reason=Failed
    source:
      - cri-o/cri-o:vendor/github.com/docker/distribution/registry/api/errcode/register.go
      - cri-o/cri-o:vendor/go.podman.io/image/v5/docker/errors.go
    examples:
      - 'reading manifest latest in registry.example.com/library/redis: toomanyrequests: You have reached your pull rate limit.'

  - id: image-mirrors-failed
    wordings:
      - '(Mirrors also failed: <...>'
    means: The image could not be pulled from its mirrors or from its source registry.
    causes:
      - The image was not copied to the mirror, or is under a different path there.
      - The mirror's CA is not trusted, or the pull secret has no entry for it.
      - The mirror is down.
    check: >-
      Check that the mirror contains this image, and that the nodes trust the mirror and can log in to it. On a disconnected
      cluster, the failure to reach the source registry is expected.
    commands:
      - oc get imagedigestmirrorset,imagetagmirrorset,imagecontentsourcepolicy -o yaml
      - oc get image.config.openshift.io cluster -o jsonpath='{.spec}'
    source: cri-o/cri-o:vendor/go.podman.io/image/v5/docker/docker_image_src.go
    examples:
      - '(Mirrors also failed: [mirror.example.com/shop/web@sha256:0a1b: reading manifest sha256:0a1b in mirror.example.com/shop/web: manifest unknown]): registry.example.com/shop/web@sha256:0a1b: pinging container registry registry.example.com: dial tcp 192.0.2.10:443: i/o timeout'

  - id: image-wrong-architecture
    wordings:
      - no image found in <...> for architecture
    means: The image has no build for this machine's architecture or operating system.
    causes:
      - The image was not built for this architecture.
      - Only some architectures were copied to the mirror.
    check: Use an image that is built for the node's CPU architecture, or run the pod on nodes that have the image's architecture.
    commands:
      - oc image info --show-multiarch {{ image }}
      - oc get nodes -o wide
    source: cri-o/cri-o:vendor/go.podman.io/image/v5/internal/manifest/docker_schema2_list.go
    examples:
      - 'choosing image instance: no image found in manifest list for architecture "arm64", variant "v8", OS "linux"'

  - id: image-signature-refused
    wordings:
      - A signature was required, but no signature exists
      - 'Source image rejected: <...>ignature'
    means: The signature policy requires a valid signature for this image, and none was found.
    causes:
      - The image was mirrored without its signatures.
      - The image is not signed, or is signed with another key.
    check: Check in the node's /etc/containers/policy.json which key must sign this image, and that the registry or mirror contains the signature.
    commands:
      - oc debug node/{{ node }} -- chroot /host cat /etc/containers/policy.json
      - oc debug node/{{ node }} -- chroot /host grep -r . /etc/containers/registries.d
    source:
      - cri-o/cri-o:vendor/go.podman.io/image/v5/signature/policy_eval_signedby.go
      - cri-o/cri-o:vendor/go.podman.io/image/v5/copy/single.go
    examples:
      - 'Source image rejected: A signature was required, but no signature exists'

  - id: registry-blocked
    wordings:
      - is rejected by policy
      - registry <_> is blocked in
    means: The container configuration on this machine forbids images from this source.
    causes:
      - The registry is not in allowedRegistries, or is in blockedRegistries.
      - A mirror rule has NeverContactSource, and the mirror could not serve the image.
    check: Check allowedRegistries and blockedRegistries in the cluster's image configuration. If the image should come from a mirror, check that the mirror contains it.
    commands:
      - oc get image.config.openshift.io cluster -o jsonpath='{.spec.registrySources}'
      - oc get imagedigestmirrorset,imagetagmirrorset -o yaml
    source:
      - cri-o/cri-o:vendor/go.podman.io/image/v5/signature/policy_eval_simple.go
      - cri-o/cri-o:vendor/go.podman.io/image/v5/docker/docker_client.go
    examples:
      - 'Source image rejected: Running image docker://registry.example.com/shop/web:v1 is rejected by policy.'

  - id: image-name-invalid
    wordings:
      - invalid reference format
      - couldn't parse image <_>
    means: The image name is not valid.
    causes:
      - A variable in a template was empty or was not replaced.
      - The name has capital letters, a space or a scheme such as https://.
    check: Correct the image name in the workload. Look for an empty tag, a variable that was not replaced, or capital letters.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{..image}'
      - oc get events -A --field-selector reason=InspectFailed
    source:
      - openshift/microshift:vendor/github.com/distribution/reference/reference.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/util/parsers/parsers.go
    examples:
      - 'Failed to apply default image tag "registry.example.com/shop/web:": invalid reference format'

  - id: image-short-name
    wordings:
      - short-name <...>did not resolve to an alias
      - short-name resolution enforced but cannot prompt
      - short name mode is enforcing
    means: The image's name has no registry, and the runtime does not choose a default one.
    causes:
      - The manifest was written for a runtime that assumes docker.io.
    check: Write the image's name in full in the workload, starting with its registry.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{..image}'
      - oc debug node/{{ node }} -- chroot /host cat /etc/containers/registries.conf
    source:
      - cri-o/cri-o:vendor/go.podman.io/image/v5/pkg/shortnames/shortnames.go
      - cri-o/cri-o:internal/storage/image.go
    examples:
      - short-name resolution enforced but cannot prompt without a TTY

  - id: image-content-damaged
    wordings:
      - blob unknown to registry
      - Digest did not match, expected
      - Manifest does not match provided manifest digest
    means: A part of the image is missing from the registry, or does not match its digest.
    causes:
      - A push or a copy to the mirror was interrupted.
      - The registry's storage lost data, or is not shared by all its replicas.
      - A proxy changed the download.
    check: Check whether the pull fails on every node. If it does, push or mirror the image again.
    commands:
      - oc image info {{ image }}
      - oc get events -A --field-selector reason=Failed
    source:
      - cri-o/cri-o:vendor/github.com/docker/distribution/registry/api/v2/errors.go
      - cri-o/cri-o:vendor/go.podman.io/image/v5/copy/digesting_reader.go
      - cri-o/cri-o:vendor/go.podman.io/image/v5/internal/image/unparsed.go
    examples:
      - 'reading blob sha256:0a1b: fetching blob: blob unknown to registry'
