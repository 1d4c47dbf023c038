format: 1
families:
  - id: database-login-refused
    wordings:
      - password authentication failed for user
      - no pg_hba.conf entry for host
      - Access denied for user '<_>'@
      - WRONGPASS invalid username-password pair
      - NOAUTH Authentication required
    means: The database rejected this client's login.
    causes:
      - The password in the Secret changed, but the database on its volume keeps the old one.
      - The pod started before the Secret changed.
      - The user is not allowed to connect from this address, or without TLS.
    check: Check that the user and password in the client's Secret are the ones that the database has now. Changing a Secret does not change the password inside an existing database.
    commands:
      - oc get secrets,pvc,pods -n {{ ns }}
      - oc get events -A --field-selector type=Warning
    source:
      - postgres/postgres:src/backend/libpq/auth.c
      - go-mysql-org/go-mysql:mysql/errname.go
      - redis/redis:src/acl.c
      - redis/redis:src/server.c
    examples:
      - 'pq: password authentication failed for user "shop"'

  - id: database-connections-used-up
    wordings:
      - sorry, too many clients already
      - remaining connection slots are reserved
      - ': Too many connections'
      - max number of clients reached
    means: The database has reached its connection limit.
    causes:
      - The clients' connection pools together are larger than the limit.
      - A client leaks connections, or slow queries keep them open.
    check: Multiply the number of client pods by their pool size, and compare that with the database's limit.
    commands:
      - oc get pods -n {{ ns }}
      - oc get horizontalpodautoscalers -A
    source:
      - postgres/postgres:src/backend/storage/lmgr/proc.c
      - postgres/postgres:src/backend/utils/init/postinit.c
      - go-mysql-org/go-mysql:mysql/errname.go
      - redis/redis:src/networking.c
    examples:
      - 'pq: sorry, too many clients already'

  - id: database-not-ready
    wordings:
      - the database system is starting up
      - the database system is in recovery mode
      - the database system is shutting down
      - Redis is loading the dataset in memory
    means: The database is starting, recovering or stopping, and does not serve clients now.
    causes:
      - It has just restarted or crashed.
      - A liveness probe kills it before recovery ends.
    check: Check whether the database's pod keeps restarting, and read its log. Give it time to finish a recovery.
    commands:
      - oc get pods -n {{ ns }}
      - oc get events -A --field-selector reason=Unhealthy
    source:
      - postgres/postgres:src/backend/postmaster/postmaster.c
      - redis/redis:src/server.c
    examples:
      - 'pq: the database system is starting up'

  - id: database-read-only
    wordings:
      - cannot execute <...> in a read-only transaction
      - You can't write against a read only replica
    means: The client tried to write to a database that only allows it to read.
    causes:
      - After a failover, the client still connects to what is now a replica.
      - The Service selects replicas too.
    check: Check that the client's Service points only at the primary database pod.
    commands:
      - oc get endpoints,pods -n {{ ns }} -o wide
      - oc get statefulsets -A
    source:
      - postgres/postgres:src/backend/tcop/utility.c
      - redis/redis:src/server.c
    examples:
      - 'pq: cannot execute INSERT in a read-only transaction'

  - id: database-files-unusable
    wordings:
      - database files are incompatible with server
      - could not locate a valid checkpoint record
    means: PostgreSQL cannot start from the files in its data directory.
    causes:
      - The image moved to another major version, and the data was not upgraded.
      - The files are damaged, or were copied while the database ran.
    check: Check whether the image changed to another major version of PostgreSQL. Take a snapshot of the volume before any repair.
    commands:
      - oc logs {{ pod }} -n {{ ns }} --all-containers --tail=50
      - oc get statefulsets -A -o wide
    source:
      - postgres/postgres:src/backend/utils/init/miscinit.c
      - postgres/postgres:src/backend/access/transam/xlogrecovery.c
    examples:
      - 'FATAL:  database files are incompatible with server'

  - id: database-directory-owner
    wordings:
      - data directory "<path>" has wrong ownership
      - data directory "<path>" has invalid permissions
    means: PostgreSQL rejects a data directory that has a different owner or that other users can access.
    causes:
      - The pod runs with a different user ID than before, for example after a restore into a new namespace.
      - fsGroup made the directory writable for its group.
    check: Compare the pod's user and fsGroup with the directory's owner and mode.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext}'
      - oc get statefulsets -A -o wide
    source: postgres/postgres:src/backend/utils/init/miscinit.c
    examples:
      - 'FATAL:  data directory "/var/lib/pgsql/data" has wrong ownership'
