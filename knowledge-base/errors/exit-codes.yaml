# A container's state without a message is read as "The container ended with code N". A code above 128 is 128 and a signal.
format: 1
families:
  - id: code-not-executable
    wordings: container ended with code 126
    means: A shell exits with 126 when it finds a command but cannot run it.
    causes:
      - This user does not have permission to execute the file.
      - It is on a volume that is mounted noexec.
    check: Check that the container's user has permission to execute the container's command.
    commands: oc describe pod {{ pod }} -n {{ ns }}
    vague: true
    source: bminor/bash:shell.h
    examples: The container ended with code 126

  - id: code-not-found
    wordings: container ended with code 127
    means: Code 127 usually means that a command or a shared library was not found.
    causes:
      - The command is not in this image, or not on its PATH.
      - A new image does not have a library that the program needs.
    check: Check that the container's command, and the libraries that it needs, exist in its image.
    commands: oc describe pod {{ pod }} -n {{ ns }}
    vague: true
    source: bminor/bash:shell.h
    examples: The container ended with code 127

  - id: code-illegal-instruction
    wordings: container ended with code 132
    means: 'Code 132 usually means SIGILL: the program used an instruction that the CPU does not have.'
    causes:
      - The image needs a newer CPU than the node has.
      - The node is a virtual machine whose CPU model hides features.
    check: Check whether the same image runs on a node with a newer CPU model.
    commands: oc describe pod {{ pod }} -n {{ ns }}
    vague: true
    source: torvalds/linux:include/uapi/asm-generic/signal.h
    examples: The container ended with code 132

  - id: code-aborted
    wordings: container ended with code 134
    means: Code 134 usually means that the program aborted itself with SIGABRT.
    causes:
      - An assertion failed, or its runtime could not get memory.
    check: Read the last lines of the previous container's log for the reason why the program stopped.
    commands: oc describe pod {{ pod }} -n {{ ns }}
    vague: true
    source: torvalds/linux:include/uapi/asm-generic/signal.h
    examples: The container ended with code 134

  - id: code-killed
    wordings: container ended with code 137
    means: Code 137 usually means that the program was killed with SIGKILL.
    causes:
      - It did not stop in time after a failed liveness probe or a deletion.
      - The node ran out of memory.
    check: Look for failed probes in the pod's events, and for OOM kills on its node.
    commands: oc describe pod {{ pod }} -n {{ ns }}
    vague: true
    source: torvalds/linux:include/uapi/asm-generic/signal.h
    examples: The container ended with code 137

  - id: code-segmentation-fault
    wordings: container ended with code 139
    means: Code 139 usually means that the program crashed with SIGSEGV, because of an invalid memory access.
    causes:
      - It has a bug, or it loads an incompatible library.
    check: Check whether the container's image changed when the crashes began, and try the last image that worked.
    commands: oc describe pod {{ pod }} -n {{ ns }}
    vague: true
    source: torvalds/linux:include/uapi/asm-generic/signal.h
    examples: The container ended with code 139

  - id: code-terminated
    wordings: container ended with code 143
    means: Code 143 usually means that the program ended because it was sent SIGTERM.
    causes:
      - It failed a liveness or startup probe.
      - Its node was shut down, or its pod was deleted.
    check: Look for failed probes in the pod's events.
    commands: oc describe pod {{ pod }} -n {{ ns }}
    vague: true
    source: torvalds/linux:include/uapi/asm-generic/signal.h
    examples: The container ended with code 143
