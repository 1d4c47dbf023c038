format: 1
families:
  - id: git-login-refused
    wordings:
      - could not read Username for<...>
      - Authentication failed for '<_>'
      - Permission denied (publickey
      - 'ssh: unable to authenticate'
    means: The Git or SSH server needs credentials, and got none that it accepts.
    causes:
      - The token or key has expired, or has no access to the repository.
      - No Secret matches the repository's URL.
      - The URL is wrong, and the server asks for a login instead of reporting that.
    check: Check the repository's URL, and that the Secret used for it contains a token or key that is still valid.
    commands:
      - oc get secrets -n {{ ns }}
      - oc get events -A --field-selector type=Warning
    source:
      - git/git:prompt.c
      - git/git:remote-curl.c
      - openssh/openssh-portable:sshconnect2.c
      - cri-o/cri-o:vendor/golang.org/x/crypto/ssh/client_auth.go
    examples:
      - "fatal: could not read Username for 'https://git.example.com': No such device or address"

  - id: ssh-host-key-unknown
    wordings:
      - Host key verification failed
      - 'knownhosts: key is unknown'
      - 'knownhosts: key mismatch'
    means: The SSH server's key is not the one in the client's known hosts, or is not listed there.
    causes:
      - The host was never added.
      - The server's key was changed, or another server answers.
    check: Confirm the server's key fingerprint with its owner, and then add the key to the client's known hosts.
    commands:
      - oc get configmaps -A | grep -i known-hosts
    source:
      - openssh/openssh-portable:sshconnect2.c
      - cri-o/cri-o:vendor/golang.org/x/crypto/ssh/knownhosts/knownhosts.go
      - argoproj/argo-cd:util/git/ssh.go
    examples:
      - 'ssh: handshake failed: knownhosts: key is unknown'

  - id: git-revision-missing
    wordings:
      - couldn't find remote ref
      - Remote branch <_> not found in upstream
      - regex:[Uu]nable to resolve '[^']*' to a commit SHA
      - app path does not exist
    means: The repository has no such branch, tag, commit or path.
    causes:
      - It was renamed or deleted, or is misspelled.
      - The change was not pushed.
    check: Check that the configured branch, tag or commit, and the path, exist in the Git repository.
    commands:
      - oc get events -A --field-selector type=Warning
    source:
      - git/git:remote.c
      - git/git:builtin/clone.c
      - argoproj/argo-cd:util/git/client.go
      - argoproj/argo-cd:util/app/path/path.go
    examples:
      - "fatal: couldn't find remote ref refs/heads/master"

  - id: git-directory-owner
    wordings:
      - detected dubious ownership in repository
    means: Git rejects a repository whose directory belongs to a different user ID from the one that runs Git.
    causes:
      - The volume belongs to root, or an earlier step cloned it as another user.
    check: Run all steps as the same user, or add this one directory to Git's safe.directory setting.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext}'
    source: git/git:setup.c
    examples:
      - 'fatal: detected dubious ownership in repository at ''/workspace/source'''

  - id: ssh-key-too-open
    wordings:
      - UNPROTECTED PRIVATE KEY FILE
    means: SSH ignores the private key, because other users can read its file.
    causes:
      - The Secret is mounted with the default mode, or fsGroup made it readable for the group.
    check: Mount the key with defaultMode 0400, or copy it to a file that only the container's user can read.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.volumes}'
    source: openssh/openssh-portable:authfile.c
    examples:
      - 'WARNING: UNPROTECTED PRIVATE KEY FILE!'
