format: 1
families:
  - id: http-unauthorized
    wordings:
      - 401 Unauthorized
    means: The server did not accept the request's credentials, or got none.
    causes:
      - The token or password has expired or was changed.
      - The client sends no credentials, or those of another server.
    check: Find the Secret that the client uses for this server, and check that its token or password is still valid.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc get secrets -n {{ ns }}
      - oc get events -A --field-selector type=Warning
    vague: true
    source: openshift/oc:pkg/cli/login/login.go
    examples:
      - 'failed to fetch https://charts.example.com/index.yaml : 401 Unauthorized'

  - id: http-forbidden
    wordings:
      - 403 Forbidden
    means: The server, or a proxy in front of it, rejects this request.
    causes:
      - The account does not have the permission.
      - A proxy or firewall blocks the URL or the client's address.
    check: Check that the account has permission on the server, and that no proxy or firewall blocks the URL.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -skI -m 10 https://{{ host }}:{{ port }}
      - oc get proxy cluster -o jsonpath='{.status.noProxy}'
    vague: true
    source: golang/go:src/net/http/fs.go
    examples:
      - 'failed to fetch https://charts.example.com/index.yaml : 403 Forbidden'

  - id: http-server-error
    wordings:
      - 500 Internal Server Error
    means: The server got the request and failed while handling it.
    causes:
      - Something that the server depends on, such as its storage or database, fails.
      - The server cannot handle this request.
    check: Find the server behind the URL, and read its log at the time of the failure.
    commands:
      - oc get routes,services -A
    vague: true
    source: golang/go:src/net/http/fs.go
    examples:
      - 'received unexpected HTTP status: 500 Internal Server Error'

  - id: http-no-backend
    wordings:
      - 502 Bad Gateway
      - 503 Service Unavailable
      - regex:504 Gateway Time-?out
    means: The server is unavailable, or a router or proxy got no valid response from it.
    causes:
      - The Service behind the route has no ready pod.
      - The server is overloaded, or slower than the proxy's timeout.
      - The route's port or TLS termination does not match the pod.
    check: Find the Route or Service for this host, and check that it has ready pods.
    commands:
      - oc get routes -A
      - oc get endpoints -A
    vague: true
    source: golang/go:src/net/http/status.go
    examples:
      - route not yet available, https://console.apps.example.com returns '503 Service Unavailable'

  - id: http-rate-limited
    wordings:
      - 429 Too Many Requests
    means: The server rejects requests because it gets too many.
    causes:
      - Many clients share one account or one outgoing address.
      - A client retries in a tight loop.
    check: Check how often the client calls the server. A few rejected requests followed by success are harmless.
    commands:
      - oc logs {{ pod }} -n {{ ns }} --all-containers --tail=100
      - oc get events -A --field-selector type=Warning
    vague: true
    source: golang/go:src/net/http/status.go
    examples:
      - 'received unexpected HTTP status: 429 Too Many Requests'

  - id: html-in-place-of-json
    wordings:
      - invalid character '\<' looking for beginning of value
    means: The program expected JSON and got HTML or XML.
    causes:
      - A proxy, router or login page responded instead of the server.
      - The URL has the wrong path.
    check: Fetch the URL with curl to see whether a proxy, router or login page responds instead of the server.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -sk -m 10 https://{{ host }}:{{ port }}
      - oc get proxy cluster -o jsonpath='{.status.noProxy}'
    source: golang/go:src/encoding/json/stream.go
    examples:
      - "failed to decode response from https://sso.example.com: invalid character '<' looking for beginning of value"

  - id: probe-bad-status
    wordings:
      - 'HTTP probe failed with statuscode: <_>'
    means: The container responded to the kubelet's probe with a failure status.
    causes:
      - With 500 or 503, the program is still starting, or something that it needs is down.
      - With 404, 401 or 403, the probe's path or port is wrong, or needs a login.
    check: Read the container's log at the time of the failed probe, and check the probe's path and port.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc logs {{ pod }} -n {{ ns }} --all-containers --tail=100
      - oc get events -A --field-selector reason=Unhealthy
    vague: true
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/probe/http/http.go
    examples:
      - 'Readiness probe failed: HTTP probe failed with statuscode: 503'

  - id: route-not-admitted
    wordings:
      - no admitted ingress for route
      - HostAlreadyClaimed
    means: No router has accepted this Route.
    causes:
      - No router pod is running.
      - An older Route has the same host and path, or has the host in another namespace.
      - No IngressController selects the Route.
    check: Check that the router pods are running, and read the Route's status for a reason why it was rejected.
    commands:
      - oc get pods -n openshift-ingress -o wide
      - oc get routes -A
    source:
      - openshift/console-operator:vendor/github.com/openshift/library-go/pkg/route/routeapihelpers/routeapihelpers.go
      - openshift/router:pkg/router/controller/unique_host.go
    examples:
      - no admitted ingress for route web in namespace shop

  - id: router-reload-failed
    wordings:
      - error reloading router
    means: HAProxy could not load its new configuration, so the router does not apply changes to Routes.
    causes:
      - One Route has a certificate or annotation that HAProxy rejects.
      - Another process is using the router's ports.
    check: Search the router's log for ALERT lines, and check the Route or port that they name.
    commands:
      - oc logs -n openshift-ingress deployment/router-default -c router --tail=100
    source: openshift/router:pkg/router/template/router.go
    examples:
      - 'error reloading router: exit status 1'

  - id: router-file-limit
    wordings:
      - Cannot raise FD limit to
    means: HAProxy needs more open files for its connection limit than the container is allowed.
    causes:
      - maxConnections in the IngressController is too high.
    check: Lower tuningOptions.maxConnections in the IngressController, or set it to -1 so that HAProxy calculates it.
    commands:
      - oc get ingresscontrollers -n openshift-ingress-operator -o yaml
    source: haproxy/haproxy:src/limits.c
    examples:
      - '[ALERT] [/usr/sbin/haproxy.main()] Cannot raise FD limit to 4000237, limit is 1048576.'

  - id: route-tls-invalid
    wordings:
      - ExtendedValidationFailed
    means: The router rejected the Route because its TLS certificate, key or CA is not valid.
    causes:
      - The key does not match the certificate, or the PEM text is damaged.
      - The certificate has expired, or its chain is incomplete.
    check: Check the certificate, key and CA certificate in the Route's spec.tls.
    commands:
      - oc get routes -A | grep ExtendedValidationFailed
    source: openshift/router:pkg/router/controller/extended_validator.go
    examples:
      - ExtendedValidationFailed

  - id: canary-wrong-answer
    wordings:
      - expected canary request body to contain
    means: Something other than the ingress canary's pod responded to the request for the canary Route.
    causes:
      - The router has no ready canary pod, and sends its own error page.
      - The wildcard DNS record, a load balancer or a proxy points to another server.
    check: Check that the pods in openshift-ingress-canary are ready, and that the *.apps DNS record points to the default router.
    commands:
      - oc get pods,routes -n openshift-ingress-canary -o wide
    source: openshift/cluster-ingress-operator:pkg/operator/controller/canary/http.go
    examples:
      - expected canary request body to contain "Healthcheck requested"
