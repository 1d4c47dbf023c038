format: 1
families:
  - id: exit-status
    wordings:
      - regex:exit status [1-9][0-9]*
    means: A command failed. The exit code alone does not show why.
    causes:
      - The command printed an error before it exited.
    check: Read the log lines around the failure for the error that the command itself printed.
    commands:
      - oc logs {{ pod }} -n {{ ns }} --all-containers --tail=100
      - oc get events -A --field-selector type=Warning
    vague: true
    source: golang/go:src/os/exec_posix.go
    examples:
      - 'error running backup.sh: exit status 1'

  - id: process-killed
    wordings:
      - 'signal: killed'
      - regex:exit (?:status|code) 137\b
    means: The process was killed with SIGKILL.
    causes:
      - It exceeded a memory limit, or the node ran out of memory.
      - The program that started it reached its timeout.
      - It did not stop within the grace period after a failed probe or a deletion.
    check: Search the node's kernel log for an OOM kill at that time. If there is none, look for a timeout or a failed probe.
    commands:
      - oc debug node/{{ node }} -- chroot /host journalctl -k -g 'Killed process' -n 20
      - oc describe pod {{ pod }} -n {{ ns }}
    source: golang/go:src/os/exec_posix.go
    examples:
      - 'error running git fetch: signal: killed'

  - id: out-of-memory
    wordings:
      - OOMKilled
      - container init was OOM-killed
      - System OOM encountered
      - 'fatal error: runtime: out of memory'
      - cannot allocate memory
    means: A process could not get the memory that it requested, or was killed because memory ran out.
    causes:
      - The memory limit is too low for the workload, or has the wrong unit.
      - The program leaks memory.
      - The node itself ran out of memory.
    check: Compare the container's memory use with its limit, and check the node's free memory. If the usage is normal for the workload, increase the limit.
    commands:
      - oc debug node/{{ node }} -- chroot /host journalctl -k -g 'ut of memory' -n 20
      - oc adm top pods -n {{ ns }} --containers
      - oc adm top nodes
    source:
      - cri-o/cri-o:server/nri-api.go
      - opencontainers/runc:libcontainer/process_linux.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/oom/oom_watcher_linux.go
      - golang/go:src/runtime/mem_linux.go
      - golang/go:src/syscall/zerrors_linux_amd64.go
    examples:
      - 'runc create failed: unable to start container process: container init was OOM-killed (memory limit too low?)'

  - id: executable-missing
    wordings:
      - executable file not found in
      - executable file `<_>` not found
      - 'regex:(?:exec: \\*"[^"]+": stat \S+|\bexec \S+|exec container process[^:]*): [Nn]o such file or directory'
      - ': command not found'
    means: The program to be run, or the interpreter that it needs, does not exist.
    causes:
      - The command is misspelled, or this version of the image does not have it.
      - A volume is mounted over its directory.
      - A script refers to a missing interpreter, or has Windows line endings.
    check: Check that the container's command exists in its image, and that no volume is mounted over it.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.containers[*].command} {.spec.containers[*].volumeMounts}'
      - oc image info {{ image }}
      - oc get events -A --field-selector reason=Failed
    source:
      - golang/go:src/os/exec/lp_unix.go
      - containers/crun:src/libcrun/utils.c
      - containers/crun:src/libcrun/container.c
      - bminor/bash:execute_cmd.c
    examples:
      - 'container create failed: exec: "serve": executable file not found in $PATH'

  - id: executable-not-allowed
    wordings:
      - 'regex:(?:exec: \\*"[^"]+"|\bexec \S+|exec container process[^:]*): [Pp]ermission denied'
    means: The file exists, but this user does not have permission to run it.
    causes:
      - The file has no execute permission for the pod's user, or is a directory.
      - A script comes from a ConfigMap whose defaultMode does not have the execute bit.
    check: Give the file execute permission in the image, or with defaultMode on the volume that contains it.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o yaml
      - oc get events -A --field-selector reason=Failed
    source: containers/crun:src/libcrun/container.c
    examples:
      - 'container create failed: exec: "/scripts/start.sh": permission denied'

  - id: exec-format
    wordings:
      - exec format error
      - Exec format error
    means: The kernel cannot run or load this file.
    causes:
      - The image was built for another CPU architecture.
      - "A script does not have its #! line."
      - The file is empty or damaged in the node's image storage.
    check: Compare the image's CPU architecture with the node's. If they match and only one node fails, that node's copy of the image may be damaged.
    commands:
      - oc image info --show-multiarch {{ image }}
      - oc get nodes -L kubernetes.io/arch
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'exec /usr/bin/web: exec format error'

  - id: library-missing
    wordings:
      - error while loading shared libraries<...>
      - version `<_>' not found (required by
    means: The program needs a shared library, or a version of one, that it cannot load.
    causes:
      - The program was built on a different or newer base image than the one it runs in.
      - A mount or the library path hides the library.
      - The node's copy of the image is damaged.
    check: Check whether the image fails on every node or only on one. If it fails on every node, rebuild or change the image. If it fails on one, pull it again there.
    commands:
      - oc get pods -n {{ ns }} -o wide
      - oc image info {{ image }}
      - oc get events -A --field-selector reason=BackOff
    source:
      - bminor/glibc:elf/dl-catch.c
      - bminor/glibc:elf/dl-version.c
    examples:
      - 'web: error while loading shared libraries: libssl.so.1.1: cannot open shared object file: No such file or directory'

  - id: cpu-too-old
    wordings:
      - CPU does not support x86-64-v
      - CPU ISA level is lower than required
      - 'SIGILL: illegal instruction'
    means: The program uses instructions that this CPU does not offer.
    causes:
      - The virtual machine's CPU model hides features of the host's CPU.
      - The hardware is older than the image requires.
    check: Check the node's CPU model with lscpu. For a virtual machine, choose a newer CPU model in the hypervisor.
    commands:
      - oc debug node/{{ node }} -- chroot /host lscpu
    source:
      - bminor/glibc:sysdeps/x86/dl-get-cpu-features.c
      - bminor/glibc:sysdeps/x86/dl-prop.h
      - golang/go:src/runtime/sigtab_linux_generic.go
    examples:
      - 'Fatal glibc error: CPU does not support x86-64-v2'

  - id: too-many-open-files
    wordings:
      - too many open files
      - Too many open files
    means: The process or the node has reached a limit on open files or on inotify instances.
    causes:
      - The program leaks files or connections.
      - If the call was about watching files, the node's inotify instances are used up.
    check: >-
      Compare the program's open files, and the node's inotify instances, with their limits. If the count keeps growing, there
      is a leak, and a higher limit only delays the failure.
    commands:
      - oc exec {{ pod }} -n {{ ns }} -c {{ container }} -- cat /proc/1/limits
      - oc debug node/{{ node }} -- chroot /host sysctl fs.file-nr fs.inotify.max_user_instances
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'accept tcp [::]:8080: accept4: too many open files'

  - id: too-many-processes
    wordings:
      - failed to create new OS thread
      - pthread_create failed
      - regex:unable to create (?:new )?native thread
      - 'fork/exec <_>: resource temporarily unavailable'
    means: The kernel refused to start another process or thread, most often because of a PID limit.
    causes:
      - The pod has reached its limit on process IDs, often because it leaks threads or child processes.
      - The node has run out of process IDs or memory.
    check: Compare the number of the pod's processes and threads with the kubelet's podPidsLimit.
    commands:
      - oc debug node/{{ node }} -- chroot /host ps -eo nlwp,pid,comm --sort=-nlwp
      - oc debug node/{{ node }} -- chroot /host grep podPidsLimit /etc/kubernetes/kubelet.conf
    source:
      - golang/go:src/runtime/proc.go
      - golang/go:src/runtime/cgo/gcc_libinit.c
      - golang/go:src/syscall/zerrors_linux_amd64.go
    examples:
      - 'runtime: failed to create new OS thread (have 4096 already; errno=11)'

  - id: go-panic
    wordings:
      - invalid memory address or nil pointer dereference
      - 'runtime error: index out of range'
      - 'runtime error: slice bounds out of range'
      - assignment to entry in nil map
      - 'interface conversion:'
      - 'fatal error: concurrent map'
    means: A Go program hit a case that its code does not handle.
    causes:
      - An object or setting does not have a field that the code expects.
      - An earlier call failed, and the code continued without its result.
    check: Read the crashed container's log to find the object or setting that it was working on. Send that and the stack trace to the program's maintainers.
    commands:
      - oc logs {{ pod }} -n {{ ns }} -c {{ container }} --previous --tail=100
      - oc get events -A --field-selector reason=BackOff
    source:
      - golang/go:src/runtime/panic.go
      - golang/go:src/runtime/map.go
      - golang/go:src/runtime/error.go
      - golang/go:src/internal/runtime/maps/map.go
    examples:
      - 'panic: runtime error: invalid memory address or nil pointer dereference'

  - id: unknown-flag
    wordings:
      - 'flag provided but not defined:'
      - 'unknown flag: --'
      - 'unknown shorthand flag:'
    means: The program was started with an option that it does not know.
    causes:
      - The image and the manifest are from different versions.
      - The option is misspelled.
    check: Check that the container's arguments match the version of its image, and that the image was not overridden.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.containers[*].image} {.spec.containers[*].args}'
      - oc get events -A --field-selector reason=BackOff
    source:
      - golang/go:src/flag/flag.go
      - openshift/microshift:vendor/github.com/spf13/pflag/errors.go
    examples:
      - 'flag provided but not defined: -metrics-addr'

  - id: java-out-of-memory
    wordings:
      - java.lang.OutOfMemoryError
    means: The Java virtual machine ran out of heap or of another kind of memory.
    causes:
      - The heap is too small; by default it is only a part of the container's limit.
      - The program leaks memory or threads.
    check: Compare the Java heap options with the container's memory limit. A higher limit does not raise a fixed -Xmx.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc adm top pods -A --sort-by=memory
    source: openjdk/jdk:src/java.base/share/classes/java/lang/OutOfMemoryError.java
    examples:
      - 'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space'

  - id: java-class-mismatch
    wordings:
      - java.lang.ClassNotFoundException
      - java.lang.NoSuchMethodError
      - java.lang.UnsupportedClassVersionError
    means: A Java class is missing, or has an incompatible version.
    causes:
      - A library or plugin is missing from the image, or has a different version.
      - The code was built for a newer Java than the image has.
    check: Check whether the image or a mounted plugin changed when the problem started.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc get events -A --field-selector reason=BackOff
    source:
      - openjdk/jdk:src/java.base/share/classes/java/lang/ClassNotFoundException.java
      - openjdk/jdk:src/java.base/share/classes/java/lang/NoSuchMethodError.java
      - openjdk/jdk:src/java.base/share/classes/java/lang/UnsupportedClassVersionError.java
    examples:
      - 'Caused by: java.lang.ClassNotFoundException: org.postgresql.Driver'

  - id: python-module-missing
    wordings:
      - 'Error: No module named'
      - 'regex:python[0-9.]*: No module named'
    means: Python cannot find a module that the program imports.
    causes:
      - The package is not in the image.
      - It was installed for another user or Python version, or a volume hides it.
    check: Check that the Python package is installed in the image for all users, and that no volume hides it.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc get events -A --field-selector reason=BackOff
    source: python/cpython:Lib/importlib/_bootstrap.py
    examples:
      - "ModuleNotFoundError: No module named 'requests'"

  - id: user-id-has-no-name
    wordings:
      - No user exists for uid
      - 'getpwuid(): uid not found'
    means: The program needs a user name, and the user ID that the container runs as is not in the image's /etc/passwd.
    causes:
      - OpenShift assigns a user ID from the namespace's range, and the image expects a fixed one.
    check: Use an image that supports arbitrary user IDs, or make its entry point add the user with nss_wrapper.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext}'
    source:
      - openssh/openssh-portable:ssh-keygen.c
      - python/cpython:Modules/pwdmodule.c
    examples:
      - 'KeyError: ''getpwuid(): uid not found: 1000680000'''

  - id: working-directory-unusable
    wordings:
      - chdir to cwd (<...>
    means: The runtime cannot enter the container's working directory.
    causes:
      - The image's WORKDIR is accessible only to root or a fixed user, and the pod runs with another user ID.
      - A volume with other permissions is mounted there.
    check: Make the working directory accessible to group 0 in the image, or set another workingDir in the pod.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext}'
    source: opencontainers/runc:libcontainer/init_linux.go
    examples:
      - 'chdir to cwd ("/root") set in config.json failed: permission denied'

  - id: fips-openssl-missing
    wordings:
      - FIPS mode is enabled, but the required OpenSSL
    means: The machine is in FIPS mode, and the program cannot load the OpenSSL library that it was built for.
    causes:
      - The binary was copied into an image with another OpenSSL version, or with none.
    check: Use a build of the program that is built for the image's RHEL version, in an image that has OpenSSL.
    commands:
      - oc image info {{ image }}
      - oc debug node/{{ node }} -- chroot /host cat /proc/sys/crypto/fips_enabled
    source: golang-fips/go:patches/002-strict-fips-runtime-detection.patch
    examples:
      - FIPS mode is enabled, but the required OpenSSL backend is unavailable

  - id: bus-error
    wordings: regex:Bus error\b
    means: The program accessed mapped memory that the kernel could not provide.
    causes:
      - It uses huge pages, which the node has but the pod was not granted.
      - Its shared memory, /dev/shm, is full.
      - A file that it has mapped was truncated, or its volume is full.
    check: Compare the huge pages of the node with those that the pod requests, and check the size of /dev/shm.
    commands: oc describe node {{ node }} | grep -i hugepages
    source: bminor/glibc:sysdeps/generic/siglist.h
    examples: Bus error (core dumped)

  - id: runtime-init-died
    wordings: 'regex:init-p: (?:broken pipe|connection reset by peer)'
    means: The runtime's helper process died before it could start the container.
    causes:
      - The container's memory limit is too small even for the runtime to start.
      - The node is out of memory or of process IDs.
    check: Check the container's memory limit, and look for OOM kills on the node.
    commands: oc describe pod {{ pod }} -n {{ ns }}
    source: opencontainers/runc:libcontainer/sync_unix.go
    examples: 'sending config to init process caused: write init-p: broken pipe'
