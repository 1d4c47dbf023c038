format: 1
id: shared-library-missing
title: "{{ log.pod.workloadName() }} cannot load a shared library"
summary: A workload cannot load a shared library
class: environment
severity: warning
product: kubernetes
match:
  - log: ["error while loading shared libraries: ", "version `GLIBC_<_>' not found"]
    where: "!self.pod.isTrue('Ready')"
cause: >-
  The program needs a shared library. The library is missing from the image, is too old, or is in an image layer that is
  corrupted on this node.
workaround:
  text: If the image works on other nodes, remove it from this node so that it is pulled again. Otherwise, rebuild the image.
  untested: true
