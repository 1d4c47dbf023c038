# What masking knows about secrets. Lists of words are separated by spaces.
format: 1

# A name is split into parts at punctuation, digits and capitals, and the last part that is listed here decides.
# A word may also be two parts, as in `api_key`. With a `*` it may be the end of a longer part, as in `PGPASSWORD`.
names:
  # Anything at all, even an ordinary word.
  password: >-
    *password *passwd *passphrase *passcode *pass *pwd *pw pword psw pswd passw psk presharedkey masterauth
    *passwort kennwort passe wachtwoord senha contrasena contraseña haslo пароль *密码 *パスワード
  # A generated string.
  token: >-
    *token *apikey *accesskey *secretkey *privatekey *privkey accountkey activationkey adminkey appkey authkey clientkey
    consumerkey deploykey encryptionkey hmackey integrationkey licensekey masterkey routingkey servicekey sessionkey
    sharedkey signingkey storagekey subscriptionkey unsealkey userkey writekey clientsecret appsecret apisecret
    consumersecret cookiesecret jwtsecret sharedsecret chapsecret passwords authcode authorizationcode jwt otp totp sig sas setcookie
    amzsignature googsignature erlangcookie
  # A secret, or `user:password`, or only the name of the object that has it.
  account: auth authorization *credential *credentials cred creds userpass userinfo
  # A secret, or only the name of the object or file that has it.
  reference: >-
    *secret secrets secretid tokens *key dockerconfigjson dockercfg *sessionid *sessid community pat pin salt pepper
  # Mostly something else, so only a value that looks random is masked. In a URL's query, these count as references.
  hint: keys code session sid signature hmac nonce ticket bearer hook hooks webhook webhooks assertion
  # Every pair of such a header is masked.
  cookie: cookie cookies

# Parts that only end like one of those.
lookalikes: >-
  bypass compass encompass overpass surpass htpasswd oldpwd monkey hotkey turkey
  publickey pubkey hostkey labelkey topologykey cachekey primarykey foreignkey partitionkey sortkey objectkey queuekey
  mapkey indexkey annotationkey taintkey nexttoken pagetoken continuetoken clienttoken idempotencytoken
# After such a part, these say that the value is the secret itself, as in `client-key-data`.
content: value val data base b hash string str text plain raw bytes encoded
# After such a part, these say that the value is only about the secret, as in `token_file`.
about: >-
  action age alg algorithm api attempts audience authentication available backend bits ca cache cert certs change changed
  check claim cleanup command config configs configuration controller count created degraded dir directory disabled
  domain driver duration enable enabled encoder endpoint env err error exp expiration expire expired expires expiry failed
  failure failures field file filename files flow format generation go grant header helper host id ids index informer
  injection interval issuer java js kind label len length less lifetime limit list location manager max message method min
  missing mode mount name names namespace needed operator path pattern period plugin policy port prefix progressing prompt
  provider providers py reason ref refs request required reset review reviews revision rotation scope scopes seconds
  selector server service signer size source spec state status stdin store strategy sync time timeout timestamp ttl type
  uid uri url usage user username version volume
# Where a name and its value are two fields of a record, what those fields are called.
name_fields: name key property param parameter header variable field env parameterkey
value_fields: value input_value val values defaultvalue stringvalue parametervalue -v
# Words that begin the rest of an error message, as in "could not read password: no such file".
message_openers: >-
  a access an authentication bad can't cannot context could couldn't dial empty eof error expired failed get inappropriate
  incorrect invalid is key missing must no not object open operation permission read required rpc secret secrets the timed
  too unable unauthorized unexpected unknown value was wrong base64 oauth2 pkcs11 pkcs12 sha256 sqlite3
# Words after which a name is likelier than a password, even near the word "password".
naming_words: account at by container database for from in node of on pod role secret
# What programs print in place of a secret.
placeholders: true false yes no null nil none undefined masked redacted hidden omitted filtered

# How programs take a secret that no name gives away. `password` and `account` (`user:password`) list flags. An `attached`
# flag has no space before its value. `operand` is the place of a password among the arguments, `login` that of `user/password@db`.
programs:
  - {names: login sshpass useradd usermod racadm ilorest cqlsh mongo mongosh mongodump mongorestore mongoexport mongoimport, password: -p}
  - {names: mysql mysqldump mysqladmin mysqlcheck mysqlimport mysqlshow mysqlbinlog mariadb mariadb-dump mariadb-admin 7z 7za, attached: -p}
  - {names: ipmitool, password: -P -k}
  - {names: sqlcmd bcp zip unzip mosquitto_pub mosquitto_sub, password: -P}
  - {names: redis-cli valkey-cli, password: -a}
  - {names: ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami ldapcompare ipa-client-install ipa-getkeytab, password: -w}
  - {names: ldappasswd, password: -w -s -a}
  - {names: snmpget snmpwalk snmpbulkwalk snmpset, password: -c -A -X}
  - {names: openssl, password: -k -passin -passout}
  - {names: curl, password: -b, account: -u -U --user --proxy-user}
  - {names: etcdctl, account: --user}
  - {names: smbclient rpcclient, account: -U --user}
  - {names: lftp, account: -u}
  - {names: htpasswd, operand: 3}
  - {names: add_user change_password authenticate_user, operand: 2}
  - {names: ssh-keygen, password: -N -P}
  - {names: nsupdate dig, password: -y}
  - {names: unseal, operand: 1}
  - {names: sqlplus expdp impdp sqlldr, login: 1}
  # These take none, and end the arguments of a program before them.
  - {names: ssh scp sftp rsync mkdir cp ls grep}

# Secrets that show by their shape. A pattern is tried only on a text that holds one of its `clues`, in any case.
# The last group that matched is the secret, or else the whole match. With `if`, it is masked only if it looks at least so
# suspect: `words` is anything but a placeholder or a path, then come `name`, `odd` and `random`.
shapes:
  # Tokens.
  - {clues: [eyj], pattern: 'eyJ[\w-]{8,}(?:\.[\w-]{4,}){1,4}'}
  - {clues: [sha256~], pattern: 'sha256~([\w-]{8,})'}
  - clues: [ghp_, gho_, ghs_, ghu_, ghr_, github_pat_, glpat-, glrt-, xox, xapp-, hvs., hvb., ya29., k_live_, k_test_, aiza]
    pattern: '(?:gh[posur]_|github_pat_|gl(?:pat|rt)-|xox[abeprs]-|xapp-\d-|hv[sb]\.|ya29\.|[sr]k_(?:live|test)_|AIza)[\w.-]{16,}'
  - clues: [sk-, hf_, npm_, pypi-, dckr_pat_, glsa_, sg., whsec_, gocspx-]
    pattern: '\b(?:sk-|hf_|npm_|pypi-|dckr_pat_|glsa_|SG\.|whsec_|GOCSPX-)[\w.-]{12,}'
    if: random
  - {clues: [age-secret-key-], pattern: 'AGE-SECRET-KEY-\w{16,}'}
  - {clues: [akia, asia], pattern: 'A[KS]IA[0-9A-Z]{16}'}
  - {clues: [$2, $apr1$, $1$, $5$, $6$, $y$, $argon], pattern: '\$(?:2[abxy]|apr1|[156y]|argon2\w*)\$[\w./$=,+]{16,}'}
  - clues: [bearer, 'basic ', authorization]
    pattern: '(?i)(?:authorization[\\"'']*[:=,][\\"''\[ ]*(?:b'')?[a-z]+ |bearer |basic |bearer\.authorization\.k8s\.io\.)((?:\w+:)?[\w.~+/=-]{6,})'
    if: name
  - {clues: ['signature=', 'response='], pattern: '(?:SignedHeaders=\S+ ?Signature=|\bDigest [^\n]{0,400}?\bresponse=\\*")([^\s"\\,]+)'}
  # Ceph's keys, alone and in a keyring.
  - {clues: [aq], pattern: '\bAQ[A-D][A-Za-z0-9+/]{35}=='}
  - {clues: ['[client.', '[mon.', '[osd.', '[mgr.', '[mds.'], pattern: '\[(?:client|mon|osd|mgr|mds)\.[\w.-]*\]\s+key ?= ?([^\s"]+)', if: words}
  # Private keys. A body ends at its footer, or else with the last line that could belong to it.
  - {clues: [private key], pattern: '(?s)BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\s*(.*?)\s*-----END'}
  - {clues: [private key], pattern: 'BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\s*([\w+/=\s]{16,})'}
  - {clues: [private key], pattern: '([A-Za-z0-9+/=]+)\s*-----END [A-Z ]*PRIVATE KEY'}
  # Addresses that are themselves the secret.
  - clues: [hooks.slack.com, /api/webhooks/, /webhookb2/, /incomingwebhook/]
    pattern: '(?:hooks\.slack\.com/\w+|/api/webhooks|/webhookb2|/IncomingWebhook)/([\w/@-]{12,})'
  - {clues: [/webhooks/], pattern: '/webhooks/([^\s/]+)/(?:generic|github|gitlab|bitbucket)', if: words}
  - {clues: [/hooks/catch/, pagerduty.com/], pattern: '(?:/hooks/catch/\d+|pagerduty\.com/integration)/([^\s/"]+)'}
  - {clues: [/bot], pattern: '/bot\d+:([\w-]+)'}
  # Credentials before a host, where there is no scheme.
  - {clues: ['@tcp(', '@unix('], pattern: '\w:([^\s:]+)@(?:tcp|unix)\('}
  - {clues: ['jdbc:oracle:'], pattern: 'jdbc:oracle:\w+:[\w.$#-]+/(\S+)@'}
  - {clues: ['@'], pattern: '\w[:/]([^\s:/"''=]+)@[\w/\[]', if: random}
  - {clues: ['@'], pattern: '(?:^|[\s"''=])[\w.-]+:([^\s:/"''][^\s:"'']*)@[\w-]+\.[\w.-]+:\d', if: words}
  - {clues: ['@'], pattern: '(?:^|[\s"''=(\[])[\w.-]+(?:@[\w.-]+)?:([^\s:/"''][^\s:"'']*)@[\w-]+\.[a-z]', if: odd}
  - clues: [proxy]
    pattern: '(?i)proxy[\\"'']*(?:[=: ,]|,?\s*[\\"'']*value[\\"'']*:)[ \\"'']*([\w.%\\-]+:[^\s"''/$<][^\s"'']*)@(?:[^s\s]|s[^h])'
  # PostgreSQL's driver quotes the rest of a password that has a space in it.
  - {clues: [connection info string], pattern: 'missing \\*"=\\*" after \\*"([^\n]+?)\\*" in connection', if: words}
  # Go takes a password with a `/`, `?` or `#` for a port, and quotes it.
  - {clues: [invalid port], pattern: 'invalid port \\*":([^\n]+?)\\*" after host', if: words}
  # SQL, and the arguments of a call that connects to a database.
  - clues: [identified]
    pattern: 'IDENTIFIED(?i: with \S+)? (?i:by (?:password )?)(?:\\*''([^''\n]+?)\\*''|\\*"([^"\n]+?)\\*"|([^\s"'';\\]+))'
    if: words
  - clues: [identified]
    pattern: '(?i)(?:user|on \S+ to) \S+ identified(?: with \S+)? by (?:password )?(?:\\*''([^''\n]+?)\\*''|\\*"([^"\n]+?)\\*"|([^\s"'';\\]+))'
    if: words
  - clues: ['jdbc:', 'mysql:', 'pgsql:', 'sqlsrv:', 'oci:']
    pattern: '\(\\*["''](?:jdbc|mysql|pgsql|sqlsrv|oci):[^"''\n]*["''], ?\\*["''][^"''\n]*["''], ?\\*["'']([^"''\n]+?)\\*["'']'
  - clues: [login(, connect(, bind(, bind_s(, authenticate(, credential(, credentials(]
    pattern: '(?i)(?:login|connect|bind(?:_s)?|authenticate|credentials?)\((?:[\\b]*["''][^"''\n]*["''], ?){1,2}[\\b]*["'']([^"''\n]+?)\\*["'']'
    if: odd
  - {clues: [set password for], pattern: '(?i)set password for \S+ ?= ?\\*''([^''\n]+?)\\*['']', if: words}
  - {clues: [' using '], pattern: '(?i)\bconnect to \S+ user \S+ using ([^\s;]+)', if: words}
  - {clues: ['@//'], pattern: '\w/([^\s/]+)@//\w', if: words}
  # Redis, and a line of `.pgpass`.
  - {clues: [args beginning], pattern: '(?i)[`'']auth[`''], with args beginning with: ([^\n]*[`''])'}
  - {clues: ['auth '], pattern: '\bAUTH (?:default )?([^\s"'']+)', if: odd}
  - {clues: [':5432:'], pattern: ':5432:[\w*-]+:[\w*-]+:([^\s"'']+)', if: name}
  # Commands whose secret follows other words.
  - {clues: ['login ', '-user '], pattern: '(?:\blogin|-user) [\w.-]+:([^\s"''/:]+):?(?:$|[\s"''])', if: odd}
  - {clues: [--from-literal], pattern: '--from-literal[= ]["'']?[\w.-]+=([^\s"'']+)', if: odd}
  - {clues: ['unseal key ', 'recovery key '], pattern: '(?:Unseal|Recovery) Key \d+: (\S+)', if: words}
  - {clues: [vault login], pattern: '\bvault login (?:-\S+ )*([^\s"''=]+)(?:$|[\s"''])', if: odd}
  - {clues: [alias set, host add], pattern: '\bmc (?:alias set|config host add) \S+ \S+ \S+ ([^\s]+)', if: words}
  - {clues: [rootpw --, 'community '], pattern: '(?:\brootpw(?: --\w+)+|(?:snmp-server |\br[ow])community) ([^\s"'']+)', if: words}
  - {clues: ['/user:'], pattern: '\bnet use [^\n]{0,200}?/user:\S+ ([^\s/]\S*)', if: words}
  # Dots that lead from a name to its value, as in a printed configuration.
  - {clues: [....], pattern: '(?i)(?:pass(?:w(?:or)?d|phrase)?|secret|token|api.?key) ?\.{4,}[ :=]*([^\s.]\S*)', if: name}
  # A password on a program's standard input.
  - clues: [stdin, chpasswd, sudo -s, kinit]
    pattern: '(?:echo|printf) (?:-\w+ )?(?:"([^"\n]+)"|''([^''\n]+)''|([^\s|]+)) ?\| ?(?:[^\s|]+ ){0,8}?(?:--password-stdin|--stdin|chpasswd|-S|kinit)\b'
    if: words
  - {clues: [login], pattern: '\bmachine \S+\s+login \S+\s+password (\S+)', if: words}
  # What is decoded in a script, and the headers that a telemetry exporter sends.
  - {clues: [base64 -d, base64 --decode], pattern: 'echo (?:-n )?["'']?([A-Za-z\d+/]{8,}={0,2})["'']? ?\| ?base64 (?:-d|--decode)'}
  - {clues: [_headers], pattern: '_HEADERS[\\"'']*(?:[=:]|,?\s+[\\"]*[vV]alue[\\"]*:|,[\\"]*[vV]alue[\\"]*:)\s*[\\"'']*[\w-]+=([^\s"''\\]+)', if: odd}
  # The password that the installer makes.
  - {clues: [kubeadmin], pattern: '\b[A-Za-z0-9]{5}(?:-[A-Za-z0-9]{5}){3}\b', if: odd}
  # A log's very long lines arrive already cut, perhaps between a secret and what would have given it away.
  - {clues: […], pattern: '://[\w.-]+:([^\s/@]+)…'}
  - {clues: […], pattern: '\S…([!-~]{6,})'}

# Names and ids that only look generated, in the same form. Nothing within them is masked.
harmless:
  # The cluster roles of an OperatorGroup.
  - {clues: [olm.og.], pattern: '\bolm\.og\.[a-z\d.-]+\.(?:admin|edit|view)-[A-Za-z\d]+'}
  # What operators note about their inputs, to notice a change.
  - {clues: [-hash], pattern: '(?:operator\.openshift\.io/|\bolm\.)[a-z-]+-hash[\\"]*[:=] ?[\\"]*[\w=-]+'}
  - {clues: [operator.openshift.io/dep-], pattern: 'operator\.openshift\.io/dep-[a-z\d.-]+[\\"]*[:=] ?[\\"]*[\w-]{6}=='}
  # Fingerprints of SSH keys, and checksums of Go modules.
  - {clues: ['sha256:', 'h1:'], pattern: '\b(?:SHA256|h1):[A-Za-z\d+/]{43}=?'}
  # The id of an OpenFlow rule.
  - {clues: [cookie=0x], pattern: '\bcookie=0x[\da-f]{1,16}\b(?:/-1)?,'}
