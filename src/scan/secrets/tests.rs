use proptest::prelude::*;

use crate::secrets::mask;

#[test]
fn secrets_are_masked_and_their_surroundings_kept() {
    // Each case is a text with a `§` in it, and the secret that goes there.
    for (text, secret) in [
        ("got § from the pod", "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJ4In0.c2lnbmF0dXJl"),
        ("oc login --token=§ --server=x", "sha256~abcdefghijklmnop"),
        ("user presented sha256~§.", "abcdefghijklmnop"),
        ("cloning with § failed", "ghp_0123456789abcdefghij"),
        ("key § is unknown", "AKIAABCDEFGHIJKLMNOP"),
        ("Post https://hooks.slack.com/services/§: EOF", "T000/B000/abcdefgh"),
        ("jdbc:oracle:thin:scott/§@db:1521", "Tiger123x"),
        ("mysql -uroot -p§ shop", "RootPw99"),
        ("CREATE USER app IDENTIFIED BY '§';", "sword fish"),
        ("alter user app identified with sha256_password by § account unlock", "swordfish"),
        ("HTTPS_PROXY=§@proxy.corp:3128", "bob:p@ss"),
        ("- name: https_proxy\n  value: §@proxy.corp:3128", "bob:swordfish"),
        ("oc image mirror --creds=bob:§ a", "swordfish"),
        ("  - --password\n§\n  - --verbose", "sword fish"),
        (r"grep '['\''--password'\'', '\''§'\'']' a.log", "swördfish"),
        ("GET /login?next=a%26password%3D§%26b%3Dc", "swordfish"),
        ("bindPW: §", "LdapPw55"),
        ("postgres://§@db/shop", "bob:se@t/Pw1"),
        ("admin:§", "$2y$05$abcdefghijklmnopqrstuv"),
        ("-----BEGIN RSA PRIVATE KEY-----\n§\n-----END RSA PRIVATE KEY-----", "MIIEow"),
        (r#""-----BEGIN PRIVATE KEY-----\n§""#, r"MIIEvQIBADANBgkqhkiG\nabc"),
        ("§\n-----END PRIVATE KEY-----", "tail=="),
        ("https://bob:§…", "swordf"),
        ("a long li…§ was refused", "wordfish"),
        ("dial root:§@tcp(db:3306)/shop", "p@ss"),
        ("curl -k -u admin:§ https://x", "swordfish"),
        ("podman login -u me -p § quay.io", "swordfish"),
        ("proxy http://§@proxy.corp:3128/a@b", "bob:p@ss"),
        ("postgres://§@db/shop", "bob:pa/ss"),
        ("https://§@git.corp/repo", "0a1b2c3d4e"),
        ("Authorization: Bearer §", "abc123.def"),
        (r#"{"Authorization":["Basic §"]}"#, "Ym9iOnB3"),
        ("sent bearer § twice", "abc123def"),
        ("  § and more", "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"),
        ("password=§ user=bob", "swordfish"),
        ("Server=db;Pwd=§;Port=1", "swordfish"),
        ("  adminPassword: §", "correct horse battery"),
        ("login with password: § was refused", "swordfish"),
        ("password: |\n  §\nuser: bob", "swordfish"),
        ("bad password '§' for bob", "sword fish"),
        ("<password>§</password>", "swordfish"),
        ("run --db-password § --verbose", "swordfish"),
        (r#"{"auths":{"quay.io":{"auth":"§","email":"x"}}}"#, "Ym9iOnB3"),
        (r#"msg="{\"client_secret\":\"§\",\"a\":1}""#, r#"sword\\\"fish"#),
        (r#"{"password": "§", "a": 1}"#, r#"swörd\"fish"#),
        ("GET /cb?access_token=§&state=1", "abcdef"),
        ("https://x.blob.test/a?sv=1&sig=§", "abc%2Bdef"),
        ("failed to use token: §", "9f8e7d6c5b4a"),
        ("AWS_SECRET_ACCESS_KEY=§", "abc/def"),
        ("X-Api-Key: §", "abcdef"),
        ("- name: RABBITMQ_ERLANG_COOKIE\n  value: §", "QWJXKPZMRTVBNAHD"),
        ("- name: OTEL_EXPORTER_OTLP_HEADERS\n  value: x-team=§", "hq7Lm2Vx9Tb4Nc8R"),
        (r#"{"name":"OTEL_EXPORTER_OTLP_HEADERS","value":"x-team=§"}"#, "hq7Lm2Vx9Tb4Nc8R"),
        ("+ echo § | base64 -d", "Ym9iOnN3b3Jk"),
        ("error: password: |\n  §\nuser: x", "Tr0u&b;Zk1,Qm1"),
        (r#"parsing "§": invalid syntax for env DB_PASSWORD"#, "Tr0u&b;Zk1,Qm1"),
        ("Incorrect API key provided: §", "hunter250x"),
        ("db_password\n  too short [type=string_too_short, input_value='§']", "hunter250x"),
        ("secret=§", "hunter2"),
        ("WEBHOOK_SECRET=§", "plain-words"),
        ("Cookie: §", "session=abc; other=def"),
        ("- name: DB_PASS\n  value: §\n- name: MODE\n  value: fast", "sword fish"),
        ("- value: §\n  name: API_TOKEN", "swordfish"),
        (r#"[{\"name\":\"API_KEY\",\"value\":\"§\"}]"#, "swordfish"),
        ("EnvVar{Name:DB_PASSWORD,Value:§,ValueFrom:nil,}", "swordfish"),
        ("Env:[{DB_PASSWORD § nil} {MODE fast nil}]", "swordfish"),
        (r#"{"data":{§},"kind":"Secret"}"#, r#""dsn":"Yg==""#),
        ("data:\n  §\nkind: Secret", "dsn: Yg=="),
        ("{'password': b'§', u'token': None}", "swordfish"),
        (r#"{"X-Auth-Token":["§"],"Accept":["*/*"]}"#, "swordfish"),
        ("\x1b[36mpassword\x1b[0m=§ user=bob", "swordfish"),
        ("error [36mpassword [0m= [31m§ [0m user=bob", "swordfish"),
        ("  message: 'got {''user'': '''', ''token'': ''§''} back'", "hunter2"),
        ("Array ( [user] => app [password] => § )", "swordfish"),
        (r#"[{password,<<"§">>},{user,<<"app">>}]"#, "swordfish"),
        ("'password' => string '§' (length=9)", "swordfish"),
        (r#"a:1:{s:8:"password";s:9:"§";}"#, "swordfish"),
        (r#"<property name="password" value="§"/>"#, "swordfish"),
        (r#"parse "http://§@proxy.corp:3128": invalid port ":x y" is gone"#, "bob:1sword?fish"),
        ("password..............§", "hunter2"),
        (r#"invalid value "§" for flag -password"#, "hunter2"),
        (r#"failed to parse DB_PASSWORD, strconv.Atoi: parsing "§": invalid syntax"#, "hunter2"),
        ("Enter password for admin: §", "hunter2"),
        ("DB_PASSWORD is set to § now", "MyPass123"),
        ("ran with token: §: exit status 1", "hunter2"),
        ("It logged secret=§", "hunter2."),
        ("credentials: §", "admin/hunter2"),
        ("smtp.login('app', '§')", "hunter2"),
        ("oc create secret generic a --from-literal=db=§ -n b", "hunter2"),
        ("GOVC_URL=admin@vsphere.local:§@vcenter.corp/sdk", "hunter2"),
        ("unknown command 'AUTH', with args beginning with: §", "'hunter2'"),
    ] {
        let masked = text.replace('§', "[masked]");
        assert_eq!(mask(&text.replace('§', secret)), masked);
        assert_eq!(mask(&masked), masked, "masking twice changed the text");
    }
}

#[test]
fn ordinary_text_is_left_alone() {
    for text in [
        "quay.io/ocp/release@sha256:0f3a9c1d2e4b5a6978c0d1e2f3a4b5c6d7e8f90123456789abcdef0123456789",
        "docker-pullable://busybox@sha256:0f3a9c1d and docker://registry:5000/a@sha256:0f3a",
        r#"MountVolume.SetUp failed for volume "tls" : secret "serving-cert" not found"#,
        r#"failed to sync secret: openshift-config/pull-secret, secret="ns/etcd-client""#,
        "failed to fetch token: context deadline exceeded",
        r#"error getting token: Post "https://oauth/token": x509: unknown authority"#,
        "invalid bearer token, token lookup failed; basic authentication is off",
        "the volume identified by 'pvc-1' is gone; container proxy quay.io:5000/a@sha256:0f3a",
        "failed to get token: oauth2: cannot fetch; refresh token: AADSTS700016: no such application",
        "Access denied (using password: YES) 2025-06-01T11:59:00Z; auth: system:serviceaccount:a:b",
        "failed to get token: 401 Unauthorized",
        "invalid username/password: unauthorized: incorrect credentials",
        "could not read password: no such file",
        "unable to load credentials: NoCredentialProviders: no valid providers",
        "automountServiceAccountToken: true\nsecretName: tls\nsecret:\n  defaultMode: 420",
        "serviceAccountToken:\n  expirationSeconds: 3607",
        "--token-file=/var/run/token --tls-private-key=/etc/tls/tls.key PWD=/home/bob",
        "oc login --token=$TOKEN; oc create secret generic a --from-literal=password=<new>",
        "oc set data secret/pull-secret --from-file=.dockerconfigjson=pull-secret.json",
        "- name: TOKEN_PATH\n  value: abc\n- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      key: pw",
        "- name: MODE\n  value: fast\n- name: API_TOKEN\n  valueFrom: {}",
        "key: node-role.kubernetes.io/master\ntopologyKey: zone\nbypass: on",
        "OAuthServerRouteEndpointAccessibleControllerAvailable: APIServicesAvailableV1Beta1Degraded",
        "ssh://git@github.com/org/repo and https://host:8443/users/bob@corp.test",
        "no machine-api authorization for worker-a-8hj4x; ETCDCTL_KEY=/etc/certs/etcd-NODE_NAME.key",
        "Get com/compute/v1/projects/ACME-PROD/zones and projects/ACMEPROD2024EUROPE/zones/ZONE1/machineTypes",
        "missing required resources: secrets: etcd-client-0,localhost-recovery-client-token-0",
        "ImagePullSecrets:[]LocalObjectReference{LocalObjectReference{Name:builder-dockercfg-x2b4z,},}",
        "get clusterroles.rbac.authorization.k8s.io olm.og.shop.admin-9XbQ2mTzLp4RvKc7WnYd1HsGf8JaEu3BoCiN5",
        "map[olm.pod-spec-hash:9XbQ2mTzLp4RvKc7WnYd1HsGf8JaEu3BoCiN5Z operator.openshift.io/dep-a.b.secret:3aBcDe==]",
        "pod api-7d9psk4c5-rrpw2: sandbox 0f3a9c1d2e4b5a69 is gone; pod web-5c6d7-xxxpw: evicted",
        "password authentication failed for user \"app2prod\" at 10.0.0.1",
        "could not read the password\n2025-06-01T11:59:00Z retrying",
        "Secret openshift-ingress/router-certs-default: it has expired",
        "pod/oauth-openshift-5d9 in openshift-oauth: container oauth-proxy:v4.18",
    ] {
        assert_eq!(mask(text), text);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn masking_keeps_the_number_of_lines(
        text in r#"(password|token|name|value|data|kind: Secret|Bearer |://|--password|sshpass|curl|%3D|-p|-u|- |[:=@|,"'\\ \n{}é]|ab1){0,30}"#
    ) {
        prop_assert_eq!(mask(&text).matches('\n').count(), text.matches('\n').count());
    }
}
