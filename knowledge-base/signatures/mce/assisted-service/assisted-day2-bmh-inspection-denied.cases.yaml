format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      multicluster-engine/assisted-service-6f7d9c8b5-x2k4q/assisted-service: |
        [2m ago x6] level=error msg="failed to create or update spoke BareMetalHost" error="admission webhook \"baremetalhost.metal3.io\" denied the request: inspection has to be disabled for HardwareDetailsAnnotation"
  - name: refused for another reason
    expect: silent
    origin: constructed
    logs:
      multicluster-engine/assisted-service-6f7d9c8b5-x2k4q/assisted-service: |
        [2m ago x6] level=error msg="failed to create or update spoke BareMetalHost" error="admission webhook \"baremetalhost.metal3.io\" denied the request: invalid BMC address"
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      failed to create or update spoke BareMetalHost
      
      inspection has to be disabled for HardwareDetailsAnnotation
