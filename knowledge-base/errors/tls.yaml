format: 1
families:
  - id: x509-unknown-authority
    widespread: true
    wordings:
      - 'x509: certificate signed by unknown authority'
      - unable to get local issuer certificate
      - signed certificate in certificate chain
      - PKIX path building failed
    means: The client does not trust the CA that signed the certificate that it received.
    causes:
      - The server uses a private or new CA, which is not in the client's trust bundle.
      - A proxy that inspects TLS responds instead of the server.
      - The server does not send its intermediate certificates.
    check: Find the CA that issued the server's certificate, and add it to the client's trust bundle if it is the CA you expect. A node and a pod can have different bundles.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -skv -m 10 -o /dev/null https://{{ host }}:{{ port }}
      - oc get proxy cluster -o jsonpath='{.status.noProxy} {.spec.trustedCA}'
      - oc get image.config.openshift.io cluster -o jsonpath='{.spec.additionalTrustedCA}'
    source:
      - golang/go:src/crypto/x509/verify.go
      - openssl/openssl:crypto/x509/x509_txt.c
      - openjdk/jdk:src/java.base/share/classes/sun/security/validator/PKIXValidator.java
    examples:
      - 'Get "https://registry.example.com/v2/": tls: failed to verify certificate: x509: certificate signed by unknown authority'

  - id: x509-expired
    wordings:
      - 'x509: certificate has expired or is not yet valid'
    means: The certificate has expired or is not yet valid, according to the clock of the program that checked it.
    causes:
      - The certificate was not renewed in time, or the cluster was off when renewal was due.
      - The certificate was renewed, but the program still uses the old one.
      - A clock is wrong.
    check: Check that the node's clock is right, and then renew the expired certificate. For a kubelet's certificate, look for Pending certificate signing requests.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -skv -m 10 -o /dev/null https://{{ host }}:{{ port }}
      - oc debug node/{{ node }} -- chroot /host chronyc tracking
      - oc get csr
    source: golang/go:src/crypto/x509/verify.go
    examples:
      - 'Get "https://api.example.com:6443/version": x509: certificate has expired or is not yet valid: current time 2025-03-02T10:00:00Z is after 2025-03-01T08:00:00Z'

  - id: x509-not-yet-valid
    widespread: true
    wordings:
      - 'certificate has expired or is not yet valid: current time <_> is before'
    means: The certificate is not yet valid, according to the clock of the program that checked it.
    causes:
      - The clock of the machine that checks the certificate is behind.
      - The clock of the machine that issued the certificate was ahead.
    check: Check that the clocks of the node and of the machine that issued the certificate are synchronized.
    commands:
      - oc debug node/{{ node }} -- chroot /host chronyc tracking
      - oc debug node/{{ node }} -- chroot /host chronyc sources
    source: golang/go:src/crypto/x509/verify.go
    examples:
      - 'x509: certificate has expired or is not yet valid: current time 2025-03-01T02:00:00Z is before 2025-03-01T08:00:00Z'

  - id: x509-wrong-name
    widespread: true
    wordings:
      - 'x509: certificate is valid for <...>, not <host>'
      - 'x509: certificate is not valid for any names'
      - "x509: cannot validate certificate for <host> because it doesn't contain any IP SANs"
      - no alternative certificate subject name matches
    means: The server's certificate does not list the name or address that the client requested.
    causes:
      - The certificate was issued without this name.
      - DNS or a load balancer sends the client to another server, such as the router with its default certificate.
      - The client uses an address or a short name instead of the full name.
    check: Check that DNS and the load balancer send this name to the right server. If they do, issue the certificate again with this name in it.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -skv -m 10 -o /dev/null https://{{ host }}:{{ port }}
      - oc debug node/{{ node }} -- chroot /host getent hosts {{ host }}
      - oc get ingresscontroller -n openshift-ingress-operator -o yaml
    source:
      - golang/go:src/crypto/x509/verify.go
      - curl/curl:lib/vtls/openssl.c
    examples:
      - 'Get "https://shop.example.com/": tls: failed to verify certificate: x509: certificate is valid for *.shop.example.com, not shop.example.com'

  - id: x509-no-alternative-names
    wordings:
      - 'x509: certificate relies on legacy Common Name field'
    means: The certificate has the server's name only in the Common Name, which Go programs ignore.
    causes:
      - The certificate was issued without a Subject Alternative Name.
    check: Issue the server's certificate again with its host name as a Subject Alternative Name.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -skv -m 10 -o /dev/null https://{{ host }}:{{ port }}
      - oc get events -A --field-selector type=Warning
    source: golang/go:src/crypto/x509/verify.go
    examples:
      - 'Get "https://ldap.example.com": x509: certificate relies on legacy Common Name field, use SANs instead'

  - id: x509-unfit-certificate
    wordings:
      - 'x509: certificate specifies an incompatible key usage'
      - 'x509: certificate is not authorized to sign other certificates'
      - 'x509: cannot verify signature: insecure algorithm'
      - 'x509: unhandled critical extension'
      - 'x509: a root or intermediate certificate is not authorized'
    means: A certificate in the chain is not allowed for this use, or has a property that the client rejects.
    causes:
      - A client certificate is used as a server certificate, or the reverse.
      - The signer is not marked as a CA, or is not allowed to sign for this name.
      - The certificate is signed with a weak algorithm such as SHA-1.
    check: Check the key usage, CA flag and signature algorithm of each certificate in the chain. Reissue the certificate that is not valid.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -skv -m 10 -o /dev/null https://{{ host }}:{{ port }}
      - oc get events -A --field-selector type=Warning
    source:
      - golang/go:src/crypto/x509/verify.go
      - golang/go:src/crypto/x509/x509.go
    examples:
      - 'tls: failed to verify certificate: x509: certificate specifies an incompatible key usage'

  - id: tls-key-mismatch
    wordings:
      - 'tls: private key does not match public key'
      - 'tls: private key type does not match public key type'
    means: The private key does not belong to the first certificate in the certificate file.
    causes:
      - Only one of the certificate and the key was replaced.
      - The chain is in the wrong order, with a CA before the server's own certificate.
    check: Check in the TLS Secret that the server's own certificate comes first in the chain, and that it was issued for this key.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc get secrets -n {{ ns }} --field-selector type=kubernetes.io/tls
      - oc get events -A --field-selector type=Warning
    source: golang/go:src/crypto/tls/tls.go
    examples:
      - 'failed to load key pair: tls: private key does not match public key'

  - id: tls-unreadable-pem
    wordings:
      - 'tls: failed to find any PEM data in'
      - 'tls: failed to parse private key'
      - 'x509: malformed certificate'
      - data does not contain any valid RSA or ECDSA certificates
    means: The certificate or key cannot be parsed.
    causes:
      - The value is empty, or is under another key of the Secret or ConfigMap.
      - The value was encoded with base64 twice, or was cut off.
      - The key has a password, or the file is not in PEM format.
    check: Check that the Secret or ConfigMap contains the certificate and key in PEM format, under the expected key names, and that neither is empty.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc get secrets,configmaps -n {{ ns }}
      - oc get events -A --field-selector type=Warning
    source:
      - golang/go:src/crypto/tls/tls.go
      - golang/go:src/crypto/x509/parser.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/util/cert/pem.go
    examples:
      - 'error loading serving certificate: tls: failed to find any PEM data in certificate input'

  - id: tls-peer-rejects-certificate
    wordings:
      - 'remote error: tls: bad certificate'
      - 'remote error: tls: unknown certificate'
      - 'remote error: tls: expired certificate'
    means: The other end of the connection rejected the certificate that this program presented.
    causes:
      - The other end does not trust this certificate's CA, often after one of them was renewed.
      - The certificate has expired, or does not have the name that the other end requested.
    check: Find the pod or machine at the other end of the connection, and read in its log why it rejects the certificate.
    commands:
      - oc get pods -A -o wide | grep -wF {{ host }}
      - oc get pods -A -o wide
    source: golang/go:src/crypto/tls/alert.go
    examples:
      - 'http: TLS handshake error from 10.128.0.12:41822: remote error: tls: bad certificate'

  - id: tls-client-certificate-missing
    wordings:
      - 'remote error: tls: certificate required'
      - "tls: client didn't provide a certificate"
    means: The server requires a client certificate, and the client sent none.
    causes:
      - The client has no certificate configured.
      - The client's certificate is from a CA that the server does not ask for.
      - A health check or port scan connects without a certificate, which is harmless.
    check: Find the client that connects, and check that it is configured with a client certificate.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc get pods -A -o wide
    source:
      - golang/go:src/crypto/tls/alert.go
      - golang/go:src/crypto/tls/handshake_server.go
    examples:
      - 'Post "https://logs.example.com/push": remote error: tls: certificate required'

  - id: tls-no-common-settings
    wordings:
      - 'remote error: tls: handshake failure'
      - 'tls: protocol version not supported'
      - 'tls: no cipher suite supported by both client and server'
      - 'tls: client offered only unsupported versions'
      - 'tls: server selected unsupported protocol version'
    means: The client and the server could not agree on the TLS settings.
    causes:
      - They have no TLS version or cipher in common.
      - The TLS security profile or FIPS mode forbids what the other end offers.
      - The server requires a client certificate or a server name that it did not get.
    check: Compare the TLS versions and ciphers of the client and the server, and check the cluster's TLS security profile.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -skv -m 10 -o /dev/null https://{{ host }}:{{ port }}
      - oc get apiserver cluster -o jsonpath='{.spec.tlsSecurityProfile}'
    source:
      - golang/go:src/crypto/tls/alert.go
      - golang/go:src/crypto/tls/handshake_server_tls13.go
      - golang/go:src/crypto/tls/handshake_server.go
      - golang/go:src/crypto/tls/handshake_client.go
    examples:
      - 'Get "https://storage.example.com/": remote error: tls: handshake failure'

  - id: tls-server-internal-error
    wordings:
      - 'remote error: tls: internal error'
    means: The other end stopped the TLS handshake because of an internal error.
    causes:
      - On port 10250, the kubelet has no serving certificate because its request is not approved.
      - The server has no certificate for the name that was requested.
    check: Look for Pending kubelet-serving certificate signing requests if the port is 10250. For any other port, read the server's log.
    commands:
      - oc get csr
      - oc logs -n openshift-cluster-machine-approver deployment/machine-approver -c machine-approver-controller --tail=50
    source: golang/go:src/crypto/tls/alert.go
    examples:
      - 'Get "https://10.0.0.21:10250/containerLogs/shop/web-1/web": remote error: tls: internal error'

  - id: tls-to-plain-port
    wordings:
      - 'http: server gave HTTP response to HTTPS client'
      - 'tls: first record does not look like a TLS handshake'
      - Client sent an HTTP request to an HTTPS server
    means: One end of the connection uses TLS, and the other does not.
    causes:
      - The URL has the wrong scheme or port.
      - A Route's TLS termination or a probe's scheme does not match what the pod serves.
      - The proxy's URL starts with https, but the proxy uses plain HTTP.
    check: Check whether the port serves HTTP or HTTPS, and make the client's URL, probe or Route use the same.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -skv -m 10 -o /dev/null https://{{ host }}:{{ port }}
      - oc get proxy cluster -o jsonpath='{.status.noProxy} {.spec.trustedCA}'
    source:
      - golang/go:src/net/http/client.go
      - golang/go:src/crypto/tls/conn.go
      - golang/go:src/net/http/server.go
    examples:
      - 'pinging container registry registry.example.com:5000: Get "https://registry.example.com:5000/v2/": http: server gave HTTP response to HTTPS client'

  - id: tls-handshake-timeout
    wordings:
      - 'net/http: TLS handshake timeout'
    means: The connection opened, but the TLS handshake did not finish in time.
    causes:
      - The server is overloaded, or a load balancer accepts connections with no healthy server behind it.
      - Large packets are dropped because the MTU differs along the path.
      - A firewall or proxy blocks the traffic.
    check: Test the connection several times with curl from a node. If it always hangs, check the MTU and firewalls. If it hangs only sometimes, check the server's load.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -skv -m 20 -o /dev/null https://{{ host }}:{{ port }}
      - oc debug node/{{ node }} -- chroot /host tracepath {{ host }}
      - oc get network.config.openshift.io cluster -o jsonpath='{.status.clusterNetworkMTU}'
    source: golang/go:src/net/http/transport.go
    examples:
      - 'Get "https://api-int.example.com:6443/healthz": net/http: TLS handshake timeout'

  - id: certificate-too-weak
    wordings:
      - regex:\b(?:ee|ca) key too small
      - regex:(?:EE|CA) certificate key too weak
      - CA signature digest algorithm too weak
      - router does not support CA-signed certs using SHA1
    means: A certificate has a key that is too short, or a signature algorithm that is too weak, for the current crypto policy.
    causes:
      - It has an RSA key of less than 2048 bits, or is signed with SHA-1.
    check: Issue the certificate again with an RSA key of at least 2048 bits and a SHA-256 signature.
    commands:
      - oc get events -A --field-selector type=Warning
    source:
      - openssl/openssl:crypto/x509/x509_txt.c
      - openssl/openssl:ssl/ssl_err.c
      - openshift/router:pkg/router/routeapihelpers/validation.go
    examples:
      - SSL routines:SSL_CTX_use_certificate:ee key too small

  - id: acme-http-check-failed
    wordings:
      - wrong status code '<_>', expected '200'
      - did not get expected response <...>when querying endpoint
    means: cert-manager's own test of the HTTP-01 challenge reached a server, but did not get the response of its solver pod.
    causes:
      - The solver's Ingress has the wrong class, or its pod is not ready.
      - DNS points to another server, or a redirect or login intercepts the path.
    check: Check that port 80 of the domain points to this cluster's router, and that the solver's pod and Route exist.
    commands:
      - oc get challenges.acme.cert-manager.io -A -o wide
    source: cert-manager/cert-manager:pkg/issuer/acme/http/http.go
    examples:
      - 'Waiting for HTTP-01 challenge propagation: wrong status code ''503'', expected ''200'''

  - id: acme-dns-not-visible
    wordings:
      - DNS record for "<_>" not yet propagated
    means: cert-manager cannot yet see the challenge's TXT record in DNS.
    causes:
      - The record is new, and needs a few minutes.
      - The cluster resolves a private zone of the same name, or the record was put in the wrong zone.
    check: Look up the _acme-challenge TXT record from outside the cluster. If it exists, point cert-manager at public resolvers with --dns01-recursive-nameservers.
    commands:
      - oc get challenges.acme.cert-manager.io -A -o wide
    source: cert-manager/cert-manager:pkg/issuer/acme/dns/dns.go
    examples:
      - 'Waiting for DNS-01 challenge propagation: DNS record for "shop.example.com" not yet propagated'

  - id: acme-no-solver
    wordings:
      - no configured challenge solvers can be used
    means: No solver of the ACME issuer matches this domain.
    causes:
      - The name is a wildcard, which needs a DNS-01 solver.
      - The solvers' selectors do not match the domain.
    check: Add a solver for this domain to the Issuer or ClusterIssuer. A wildcard name needs a dns01 solver.
    commands:
      - oc get issuers,clusterissuers -A -o yaml
    source: cert-manager/cert-manager:pkg/controller/acmeorders/util.go
    examples:
      - no configured challenge solvers can be used for this challenge

  - id: x509-router-answers
    widespread: true
    wordings: 'regex:x509: certificate is valid for [^:]*\*\.apps\.[^:]*, not [A-Za-z0-9.-]+'
    means: The client reached a cluster's router. The router's wildcard certificate does not cover the requested name.
    causes:
      - A wildcard DNS record under the nodes' search domain makes external names resolve to the router.
      - The name belongs to a Route that has no certificate of its own.
      - The load balancer sends this port to the routers and not to its real servers.
    check: Look up the name from inside a pod, and check whether it resolves to the router's address.
    commands:
      - oc debug node/{{ node }} -- chroot /host cat /etc/resolv.conf
      - oc get routes -A
    source: golang/go:src/crypto/x509/verify.go
    examples: 'tls: failed to verify certificate: x509: certificate is valid for *.apps.one.example.com, not login.example.com'
