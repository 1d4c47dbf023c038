# What `--anonymize` knows about the names that identify a cluster or its owner. Hosts are in ../domains.yaml.
# Lists of words are separated by spaces.
format: 1

# What a name `is`:
#   node, domain, cluster, id  the cluster's own
#   word                       the owner's, so it is replaced inside other names too
#   user                       a person
#   login                      a person, or an application that is called like its workload
#   account                    the owner of a repository on a public registry or code host
#   name                       any other name or id
#   host                       a host, however its name ends
#   hosts                      a list of such hosts
#   image                      an image reference
#   text                       anything in which the patterns below may find names

# Where objects hold them. A `*` is each item of a list.
fields:
  - kind: Infrastructure.config.openshift.io
    is: name
    at: >-
      status.platformStatus.gcp.projectID status.platformStatus.azure.resourceGroupName
      status.platformStatus.azure.networkResourceGroupName status.platformStatus.ibmcloud.resourceGroupName
      spec.platformSpec.vsphere.vcenters.*.datacenters.* spec.platformSpec.vsphere.failureDomains.*.topology.datacenter
      spec.platformSpec.vsphere.failureDomains.*.topology.datastore spec.platformSpec.vsphere.failureDomains.*.topology.folder
      spec.platformSpec.vsphere.failureDomains.*.topology.computeCluster
      spec.platformSpec.vsphere.failureDomains.*.topology.resourcePool
      spec.platformSpec.vsphere.failureDomains.*.topology.networks.* spec.platformSpec.vsphere.failureDomains.*.topology.template
      spec.platformSpec.nutanix.prismElements.*.name
  - {kind: Infrastructure.config.openshift.io, is: host, at: spec.platformSpec.vsphere.vcenters.*.server}
  - {kind: DNS.config.openshift.io, is: domain, at: spec.baseDomain}
  - {kind: DNS.config.openshift.io, is: name, at: spec.publicZone.id spec.privateZone.id}
  - {kind: Ingress.config.openshift.io, is: domain, at: spec.domain spec.appsDomain}
  - {kind: IngressController.operator.openshift.io, is: domain, at: status.domain}
  - {kind: Proxy.config.openshift.io, is: text, at: spec.httpProxy spec.httpsProxy}
  - {kind: OAuth.config.openshift.io, is: text, at: spec.identityProviders.*.ldap.url spec.identityProviders.*.ldap.bindDN}
  - {kind: OAuth.config.openshift.io, is: word, at: spec.identityProviders.*.github.organizations.*}
  - kind: Config.imageregistry.operator.openshift.io
    is: name
    at: >-
      spec.storage.s3.bucket spec.storage.gcs.bucket spec.storage.gcs.projectID spec.storage.azure.accountName
      spec.storage.azure.container spec.storage.swift.container spec.storage.ibmcos.bucket
  - {kind: ImageContentSourcePolicy.operator.openshift.io, is: image, at: spec.repositoryDigestMirrors.*.mirrors.*}
  - {kind: ImageDigestMirrorSet.config.openshift.io, is: image, at: spec.imageDigestMirrors.*.mirrors.*}
  - {kind: Pod, is: image, at: spec.containers.*.image spec.initContainers.*.image}
  - {kind: Pod, is: node, at: spec.nodeName}
  - {kind: Node, is: node, at: metadata.name status.addresses.*.address}
  - {kind: Node, is: text, at: spec.providerID}
  - {kind: Machine.machine.openshift.io, is: node, at: metadata.name status.addresses.*.address}
  - {kind: BareMetalHost.metal3.io, is: node, at: metadata.name}
  - {kind: Route.route.openshift.io, is: host, at: spec.host}
  - {kind: ManagedCluster.cluster.open-cluster-management.io, is: cluster, at: metadata.name}
  - {kind: HostedCluster.hypershift.openshift.io, is: cluster, at: metadata.name spec.infraID}
  - {kind: ClusterDeployment.hive.openshift.io, is: cluster, at: spec.clusterName}
  - {kind: ClusterDeployment.hive.openshift.io, is: domain, at: spec.baseDomain}
  - {kind: User.user.openshift.io, is: user, at: metadata.name fullName}
  - {kind: Group.user.openshift.io, is: user, at: users.*}
  - {kind: Namespace, is: user, at: metadata.annotations.openshift.io/requester}
  # Insights blanks the name in the Infrastructure object, but not in these labels.
  - {kind: Machine.machine.openshift.io, is: cluster, at: metadata.labels.machine.openshift.io/cluster-api-cluster}
  - {kind: MachineSet.machine.openshift.io, is: cluster, at: metadata.labels.machine.openshift.io/cluster-api-cluster}

# Where a text gives them away. The last group that matched is the name.
patterns:
  - {is: domain, pattern: '\bapi(?:-int)?\.((?:[\w-]+\.)+[a-z]{2,}):(?:6443|22623)'}
  - {is: domain, pattern: '\.apps\.((?:[\w-]+\.){2,}[a-z]{2,})(?:$|[^\w.-]|\.\s|\.$)'}
  - {is: cluster, pattern: '(?i)\b(?:cluster[ _-]?name|infra(?:structureName|[ _-]?id))[\\"'']*[:=] ?[\\"'']*([\w-]+)|kubernetes\.io/cluster/([\w-]+)'}
  - {is: cluster, pattern: '(?:^|\s)(?:[Mm]anaged)?[Cc]luster(?:=\\*"?| \\*")([\w-]+)'}
  - {is: cluster, pattern: '(?:^|\s)[Cc]luster ([a-z][\w-]*[-\d][\w-]*) (?:is|was|has) '}
  - {is: id, pattern: '(?i)\bcluster[ _-]?id[\\"'']*[:= ] ?[\\"'']*([0-9a-f]{8}-[0-9a-f-]{27})'}

  - {is: node, pattern: '\b(?:[Nn]odes? \\*"|[Nn]ode(?:Name|_name)?\\*"?(?:=|:) ?\\*"|[Nn]ode(?:Name)?=|nodeName: |system:node:)([A-Za-z][\w.-]*\w)'}
  - {is: node, pattern: '(?:(?:^|\s)[Nn]ode:? |(?:^|[\s"])node/|/v1/nodes/)([A-Za-z][A-Za-z.-]*\d(?:[\w.-]*\w)?)'}
  - {is: node, pattern: 'kubernetes\.io/hostname[\\"]*[:=] ?[\\"]*([A-Za-z][\w.-]*\w)'}
  # A line of a journal.
  - {is: node, pattern: '(?:^|\s)(?:[A-Z][a-z]{2} [ \d]\d |[\d-]{10}T)\d\d:\d\d:\d\d[\d.:+Z-]* ([A-Za-z][\w.-]*) (?:[\w.@/-]+\[\d+\]|kernel):'}

  - {is: host, pattern: '\b(?:https?|wss?|ldaps?|tcp|tls|ssh|git|s?ftp|nfs|smb|grpcs?|amqps?|rediss?|postgres(?:ql)?|mysql|mariadb|sqlserver|mongodb(?:\+srv)?|redfish[\w+-]*|idrac[\w+-]*|ipmi)://(?:[^\s/@]*@)?([\w.-]+)'}
  - {is: host, pattern: '\blookup ([\w.-]+)(?: on \S+:53|: no such host)|\bDNS:([\w.-]+)|(?:UnknownHostException:|resolve host(?:name)?:?|ENOTFOUND|EAI_AGAIN) ([\w.-]+)'}
  - {is: host, pattern: '(?i)(?:^|[\s_"''{,;(]|--)(?:host|hostname|server|fqdn)(?:[\\"'']*(?:=|: ?[\\"''])| (?:name )?[\\"''])[\\"'']*([\w.-]+)(?:$|[^:\w.-]|:[^/])'}
  - {is: host, pattern: '(?i)(?:\bhost(?:name)?:?|\bserver:?|\bconnect(?:ing|ion|ed)? to) ([a-z][a-z.-]*\d[\w.-]*)'}
  - {is: host, pattern: '(?:^|[\s"''(=@])([a-z][\w-]*(?:\.[\w-]+)+|[a-z][a-z-]*\d[a-z\d-]*):(?:\d{3,5}(?:$|[\s"''/,:)\\])|/[a-z])'}
  - {is: host, pattern: '(?:\b(?:tcp|udp|to|at) |@|\b[Ii]mage:? [\\"'']*)([a-z][\w.-]*):\d{2,5}(?:$|[^\w.-])|\(([a-z][\w.-]*)/\d+\.\d+\.\d+\.\d+:\d'}
  - {is: host, pattern: '\b[Mm]ount[^\n]{0,120}? ([a-z][\w-]*):/[a-z]|\bcontainer registry ([\w.-]+)|\b[Ii]mage:? [\\"'']*([a-z][\w-]*(?:\.[\w-]+)+)/\w'}
  - {is: host, pattern: '(?:^|[\s"''(=]|docker://)([a-z][\w-]*):\d{3,5}/[a-z]|\b(?i:server) ([A-Z][A-Z\d]*-[A-Z\d-]+)\b'}
  - {is: hosts, pattern: '(?i)\bno_proxy[\\"'']*[:=] ?[\\"'']*([\w.*,/:-]+)'}
  - {is: hosts, pattern: '\bcertificate is valid for ((?:[\w.*-]+, )+not [\w.-]+)'}
  - {is: host, pattern: '(?:^|[\s"''])(?://|\\\\)([A-Za-z][\w.-]*)[/\\]\w'}

  - {is: account, pattern: '\b(?:quay\.io|docker\.io|ghcr\.io|gcr\.io|icr\.io|public\.ecr\.aws|pkg\.dev|github\.com(?:/repos)?|githubusercontent\.com|gitlab\.com|bitbucket\.org|dev\.azure\.com)(?:/v2)?[/:]([A-Za-z][\w-]+)/'}
  - {is: account, pattern: '\b[Ii]mage[\\"'']*:? [\\"'']*([a-z][\w-]+)/[\w-]+[:@]\w|scope=repository:([\w-]+)/'}
  - {is: account, pattern: '(?:\b[Pp]ull(?:ing)? |docker://)([a-z][\w-]+)/[\w-]+[:@]\w'}
  # A domain backwards: a Java package, and the name of an iSCSI or NVMe target.
  - {is: account, pattern: '(?:(?:^|[\s"''(\[])com|\bat (?:uk\.co|br\.com|au\.com|jp\.co|[a-hj-z][a-z]|it))\.([a-z][a-z\d]+)\.[a-z]'}
  - {is: account, pattern: '\b[in]qn\.\d{4}-\d\d\.[a-z]+\.([a-z][a-z\d-]+)'}
  - {is: name, pattern: '/realms/([\w-]+)|\brealm [\\"'']+([\w-]+)[\\"'']'}
  # The host in the name of a kubeconfig's context, with dashes for its dots.
  - {is: word, pattern: '\bapi-(?:[a-z\d-]+-)?([a-z\d]+)-[a-z]+:6443'}
  - {is: name, pattern: '\bapi-([a-z\d-]+):6443'}

  - {is: user, pattern: '\bUser \\*"([^"\\\n]+(?:\\+\w[^"\\\n]*)?)\\*"|\busers?(?:\.user\.openshift\.io)? \\*"([^"\\\n]+)\\*" (?:not found|is forbidden)'}
  - {is: user, pattern: '(?i)\b(?:requester|author|(?:created|modified|requested) by|impersonate-user|preferred_username)[\\"'']*[:=] ?[\\"'']*([\w.@:-]+)'}
  # The rest of a commit's author, whose first name the rule above takes.
  - {is: user, pattern: '\b(?i:author|committer)[\\"'']*[:=] ?[\\"'']*[A-Z][\w.-]*(?: [\w.-]+){0,2}? ([A-Z][\w-]+) (?:<|\\+u003c)'}
  - {is: user, pattern: '(?:/home/|/Users/|\\Users\\+|arn:aws[\w-]*:iam::\d+:user/|--as[= ])([A-Za-z][\w.:-]*\w)'}
  - {is: user, pattern: '\b(?:uid|sAMAccountName)=([A-Za-z][\w.-]*)(?:,(?i:ou|dc|cn|o)=|\))|\buser: ([a-z][\w.-]*\w)$'}
  - {is: login, pattern: '(?i)(?:\b|_)(?:user(?:[ _.-]?(?:name|id))?|login|principal|creator|(?:created|modified)_?by)(?:[\\"'']*(?:=|: ?)| )\\*(?:"([^"\n]{1,64}?)\\*"|''([^''\n]{1,64}?)\\*'')'}
  - {is: login, pattern: '(?i)(?:^|[\s_"''{,;(?&]|--)(?:(?:user(?:[_.-]?(?:name|id))?|login)=|user(?:name)?:|username: |-user(?:name)? |(?:for|by|as|invalid) user:? )([a-z][\w.:-]*\w)'}
  - {is: login, pattern: '(?i)\buser:? ([a-z][\w.-]*\w) (?:cannot|is not|not found|does not|has no|logged|failed|from|was )|(?:password|publickey) for ([a-z][\w.-]*\w) from'}
  - {is: login, pattern: '\b(?:oc|podman|docker) login (?:\S+ ){0,4}?-u ?([A-Za-z][\w.-]*\w)|\b(?:ssh|scp) (?:-\S+ )*([A-Za-z][\w.-]*)@|--user(?:name)? ([A-Za-z][\w.-]*\w)'}
  - {is: login, pattern: '\b(?:[Ll]ogin (?:for|of|as) |[Ii]dentity )\\*"(?:[\w-]+:)?([\w.-]+)\\*"|\b[ug]id=\d+\(([\w.-]+)\)|\bsudo(?:\[\d+\])?: +([\w.-]+) : '}
  - {is: name, pattern: '\b[Gg]roups?[\\"]*[:= ] ?\[[\\"]*([A-Za-z][\w :-]*\w)\\*"'}
  # Windows: DOMAIN\user.
  - {is: word, pattern: '(?:^|[\s"''=(])([A-Z][A-Z\d-]{2,14})\\+[A-Za-z][\w.-]+'}
  - {is: login, pattern: '(?:^|[\s"''=(])[A-Z][A-Z\d-]{2,14}\\+([A-Za-z][\w.-]*\w)'}
  # The parts of a directory's or a certificate's name.
  - {is: user, pattern: '\b(?i:cn) ?= ?(?:([\w .\x80-\xff-]{1,40}),(?i:ou|dc|cn|o)=|([\w\x80-\xff][\w.@:\x80-\xff-]*(?:(?:\\+,)? [A-Z\x80-\xff][a-z.\x80-\xff-]+)*))'}
  - {is: word, pattern: '(?:\b(?i:dc)|\bO|,o) ?= ?([\w\x80-\xff][\w:\x80-\xff-]*(?: [A-Z\x80-\xff][a-z\x80-\xff-]+)*)'}
  - {is: name, pattern: '(?:\b(?i:ou)|[,/] ?(?:L|ST)) ?= ?([\w\x80-\xff][\w\x80-\xff-]*(?: [A-Z\x80-\xff][a-z\x80-\xff-]+)*)'}
  - {is: name, pattern: '\bauthority certificate \\*"([^"\\\n]+)'}

  # Clouds.
  - {is: name, pattern: 'amazonaws\.com/(\d{12})/|\b(?i:hosted zone(?: id)?):? (Z[A-Z0-9]{8,})'}
  - {is: name, pattern: 'amazonaws\.com/\d{12}/([\w.-]*\w)|\b[Bb]ucket: ([a-z\d]+[.-][\w.-]*\w)|\b(?i:storage account):? [\\"'']*([a-z\d]{6,24})\b'}
  # The levels of a path in vSphere's inventory.
  - {is: name, pattern: '[\s"''=]/([\w-]+)/(?:vm|datastore|host|network)/\w'}
  - {is: name, pattern: '[\s"''=]/[\w-]+/(?:vm|datastore|host|network)/([\w-]+)'}
  - {is: name, pattern: '(?://s3[\w.-]*\.amazonaws\.com|//storage\.googleapis\.com(?:/storage/v1/b)?)/([\w.-]+)|\b[Bb]ucket ([a-z\d]+[.-][\w.-]*\w)'}
  - {is: name, pattern: '(?:\b(?:resource|consumer) project:? [''"]?|[''"]projects/)([a-z][\w-]{4,})'}
  - {is: name, pattern: '(?i)\b(?:datacenter|datastore|resource ?pool|vm|folder):? \\*[''"]/?([\w -]+)|\[([\w -]+)\] [\w./ -]{1,200}\.vmdk'}
  - {is: name, pattern: '\b(?:i|vpc|vpce|subnet|sg|sgr|vol|snap|ami|eni|eipalloc|eipassoc|rtb|igw|nat|tgw|pcx|acl|dopt|fs|fsap|lt)-([0-9a-f]{17}\b|[0-9a-f]{8}\b)'}
  - {is: name, pattern: 'vol([0-9a-f]{17})\b|hostedzone/(Z[A-Z0-9]{8,})|\b(A[IR][DO]A[A-Z0-9]{16,17})\b'}
  - {is: name, pattern: 'arn:aws[\w-]*:[\w-]*:[\w-]*:(\d{12})|(?i:account[ _-]?(?:id)?)[\\"'']*[:= ] ?[\\"'']*(\d{12})\b'}
  - {is: name, pattern: 'arn:aws[\w-]*:[\w-]*:[\w-]*:\d*:(?:[a-z-]+[/:])?([\w+=.@/-]*\w)'}
  - {is: name, pattern: '\b(?:s3a?|gs|gce)://([\w.-]+)|\b[Bb]ucket(?:[ _]?[Nn]ame)?(?:=|\\*": ?\\*"|:? \\*["''])[\\"'']*([\w.-]+)'}
  - {is: name, pattern: '\bprojects/([a-z][\w-]{4,})/(?:zones|regions|global|locations|serviceAccounts|managedZones)|(?i:project[_-]?id)[\\"'']*[:=] ?[\\"'']*([\w-]{5,})'}
  - {is: name, pattern: '(?i)/resourceGroups/([\w.-]*\w)|resource group ''([\w.-]+)'''}
  - {is: name, pattern: '(?i)/providers/Microsoft\.\w+/\w+/([\w.-]*\w)'}
  - is: name
    pattern: '(?i)(?:/subscriptions/|microsoftonline\.com/|windows\.net/|(?:vsphere|openstack|nutanix):/+|(?:subscription|tenant|client|object)[ _-]?id[\\"'']*[:= ] ?[\\"'']*|(?:client|subscription|tenant) '')([0-9a-f]{8}-[0-9a-f-]{27})'
  - {is: name, pattern: '\bocid1\.\w+\.\w+\.[\w-]*\.(\w{20,})|\bcrn:v1:[\w:-]+:a/([0-9a-f]{32})'}

# Users and certificates that every cluster has, with `*`.
platform_names: system:* kube:* kube-* openshift* etcd* *-signer *-signer@* *-operator@*

# Nodes' names that say nothing of their owner, and that reports need as words.
plain_nodes: master worker node infra control-plane bootstrap localhost cluster openshift kubernetes default

# Paths that a gather's tool made, from these folders down. Any other part of a path is kept only if it is
# made of ordinary words, or is the name of an object or a kind.
gathered_paths: >-
  namespaces/*/* cluster-scoped-resources/* cluster-resources/* host_service_logs/* etcd_info/* audit_logs/*
  ingress_controllers/* network_logs/* static-pods/* machine_config_*/* web_hooks/* insights-operator/* insights-data/*
  pod_network_connectivity_check/* monitoring/prometheus/* monitoring/alertmanager/* nodes/*/* config/*/* conditional/*/*
  aggregated/*.json
# The part of a folder's name that the tool generated.
generated: '-sha256-[0-9a-f]+$|^(?:must-gather|inspect)\.local[.\d]*$'

# Words that say nothing of an owner. A name that is made only of these and short numbers is never taken for the owner's.
ordinary: >-
  about account accounts acm add added address addresses adm admin administrator admins admission af affinity after again
  against age agent aggregated aggregator alb alert alertmanager alerts all allows also america an analysis and
  annotation annotations anonymous another any ap apache api apiextensions apis apiserver app apply apps archive are aro
  art as asia assisted at attachment attachments australia auth authenticated authentication authority authorization
  autoscaler autoscaling available aws azure back backend backup baremetal batch be because been before being bin bind
  blob block blocked boot bootstrap branch broken bug build builds bundle but by ca cache can cannot capacity case
  catalog catalogs cause cd cdi cdn central centralus ceph cephfs cert certificate certificates change changed check
  checks ci claim claims class client clients cloud cloudresourcemanager cluster clusters cmd cn cni cnv code collector
  com commands comment comments common compute condition conditions config configmap configuration connect connection
  console container containers content context control controller copy core corp could count cpu crash crashes crd create
  created credentials critical csi csr csv current custom cvo daemon daemonset data database date db dc debug default
  defined degraded delete deleted demo denied deployment describe description dev devel development dfs did discovery
  disk dkr dns do docs does domain done down dr drain dualstack dump during each east eastus ebs ec ecr edge efs
  elasticloadbalancing elasticsearch elb empty end endpoint endpoints engine entry environment error errors etc etcd eu
  europe event events example exec exist exists expired external extra fail failed failing fails failure false field
  fields file files filter finalizer fips first fix fixed for forbidden format forwarder found friday from frontend full
  gateway gather gcp generic get git global gmbh go gone gov group groups guest had haproxy has hat have hcp health
  healthy history home host hosted hostname http httpd https hub iam iamcredentials id identity idp if image images img in
  inc incident info infra ingress input insights inspect install installation installed installer instance int internal
  into invalid io ip is issue it item its java javax job journal json kafka key kind klusterlet kms kube kubeadmin
  kubeconfig kubelet lab label labels last latest lb ldap ldaps leader lib limit line linux list live llc load
  loadbalancer local localhost log logging login logs long lookup lost ltd machine machines mail main managed management
  manager map mariadb marketplace master masters match max may mce mco mds me member members memcached memory message
  metadata metal metric metrics mgr migration mirror missing mode mon monday mongo mongodb monitoring more mount msg
  multus must mysql name names namespace namespaces needs net network never new nfs nginx nil nlb no nobody node nodes
  none nonprod normal north northamerica northeast northeurope northwest not notes now ntp null number oadp oauth object
  objects oc ocm ocp ocs odf of off oidc okd old olm on once one only open operations operator operators ops opt or
  oracle org os osd other ou out output over overlay ovn ovnkube own owner panic partial password paste patch path peer
  pending people permission phase pkg plan plane platform plugin poc pod pods policy pool port postgres postgresql prd
  preprod previous primary private probe problem process prod product production profile provided provider proxy public
  python qa queue rabbitmq rbac rbd rc rds read ready reason reboot record recovery red redis ref refused region registry
  release releases remove removed rendered replica replicas repo report reports request requests required requires
  resource resources rest restart restore restricted result results revision rgw rhcos rhel role root rosa route router
  routes rule rules run running runtime sa same sample sandbox saturday scc scheduler schema scoped second secondary
  secret secrets security selector self serve server service serviceaccount services serviceusage serving set sets
  settings shared short should signer sit site size smtp sno so some sosreport source south southamerica southeast
  southwest space spec specified spoke sql src ssh ssl sso stack staff stage staging standard start started state static
  status stdin stg still stopped storage storageclass string sts stuck subscription such summary sun sunday supplied
  support system table tagging tcp temp template templates terminal test testing text than that the their them then there
  these they this those thursday ticket time timeout timestamp title tls tmp to today token tokens tomcat too tools true
  tst tuesday two type uat ubi udp uk unable unauthenticated under unhealthy unit unknown until up update updated updates
  upgrade upstream us use used user users usr util utils valid validate validation value var vault version versions vip
  virtualization vm volume volumes vsphere wait waiting warning was web webhook wednesday were west westeurope westus
  what when where whether which while who wide will with within without work worker workers workload workloads would
  write wrong www yesterday yet you your zone zones

# How a file's name can end.
extensions: >-
  yaml yml json jsonl log logs txt text md html xml csv tsv out conf cfg ini toml properties env crt cert key pem sock
  tar gz tgz xz bz2 zst zip 7z rar pdf docx xlsx png jpg eml go py js ts java kt scala rb php rs c cc cpp h cs s sh lua
  jar so service socket slice scope mount timer target data
