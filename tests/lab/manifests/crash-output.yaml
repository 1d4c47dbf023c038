# What each application prints as it dies. All of it is made up, in the style of its language.
invoices: |
  Exception in thread "main" org.postgresql.util.PSQLException: Connection to postgres.data.svc.cluster.local:5432 refused. Check that the hostname and port are correct and that the postmaster is accepting TCP/IP connections.
  	at com.example.invoices.Main.main(Main.java:31)
orders: |
  {"level":"fatal","msg":"cannot open database","error":"dial tcp $database:5432: connect: connection refused"}
pricing: |
  Traceback (most recent call last):
    File "/app/main.py", line 14, in <module>
      RATE = float(os.environ["VAT_RATE"])
  ValueError: could not convert string to float: '19%'
queue-operator: |
  panic: runtime error: invalid memory address or nil pointer dereference
  [signal SIGSEGV: segmentation violation code=0x1 addr=0x18 pc=0x16f2a3c]

  goroutine 214 [running]:
  example.com/queue-operator/internal/controller.(*BrokerReconciler).storageFor(0xc0004a2000, 0xc000b1e000)
  	/workspace/internal/controller/broker_controller.go:212 +0x5c
  example.com/queue-operator/internal/controller.(*BrokerReconciler).Reconcile(0xc0004a2000, {0x1c3e8f0, 0xc000a4c1e0})
  	/workspace/internal/controller/broker_controller.go:88 +0x2d1
reporter: |
  Traceback (most recent call last):
    File "/app/report.py", line 9, in <module>
  psycopg2.OperationalError: connection to server at "postgres" ($database), port 5432 failed: Connection refused
  	Is the server running on that host and accepting TCP/IP connections?
storefront: |
  FATAL startup check failed: GET http://orders.shop.svc:8080/ready: connect ECONNREFUSED
