# An invented package that uses every construct of a Pulumi schema.
name: nimbus
displayName: Nimbus
version: 2.3.0
description: Run containers, volumes and DNS zones on Nimbus, an invented cloud.
license: Apache-2.0
language:
  csharp:
    namespaces: {dns: DNS}
  go:
    importBasePath: example.com/pulumi-nimbus/sdk/v2/go/nimbus
    generateResourceContainerTypes: true
  python:
    inputTypes: classes-and-dicts

config:
  variables: &settings
    apiToken:
      type: string
      description: The token that signs API calls.
      secret: true
      defaultInfo: {environment: [NIMBUS_TOKEN, NIMBUS_API_KEY]}
    region:
      $ref: "#/types/nimbus:geo:Region"
      description: Where to create resources that name no region.
      default: eu-north
    retry:
      $ref: "#/types/nimbus:index:RetryPolicy"
      description: When to repeat a failed API call.

provider:
  description: Connects to one Nimbus account. Create one yourself to work in several accounts or regions at once.
  inputProperties: *settings

resources:
  nimbus:compute:Service:
    description: |
      _See also: [Volume, for data that outlives a replica](/registry/packages/nimbus/api-docs/storage/volume/)_

      A service keeps copies of a container running, and replaces them one by one when it changes.

      {{% notes type="info" %}}
      A service has no public address until a `nimbus.dns.Record` points at it.
      {{% /notes %}}

      {{% examples %}}
      ## Example Usage
      {{% example %}}
      ### A web server

      ```python
      import pulumi_nimbus as nimbus

      web = nimbus.compute.Service("web",
          replicas=3,
          container={"image": "nginx:1.27", "ports": [{"number": 80}]})
      ```
      ```typescript
      import * as nimbus from "@pulumi/nimbus";

      const web = new nimbus.compute.Service("web", {
          replicas: 3,
          container: { image: "nginx:1.27", ports: [{ number: 80 }] },
      });
      ```
      {{% /example %}}
      {{% /examples %}}

      ## Import

      A service is imported by its region and name, as <region>/<name>.

      ```sh
      pulumi import nimbus:compute:Service web eu-north/web
      ```
    aliases:
      - type: nimbus:compute:App
    inputProperties:
      container: &container
        $ref: "#/types/nimbus:compute:Container"
        description: What each replica runs.
      replicas: &replicas
        type: integer
        description: How many copies to run.
        default: 1
      region: &region
        $ref: "#/types/nimbus:geo:Region"
        description: Where to run. The provider's region if unset.
        willReplaceOnChanges: true
      rollout:
        type: string
        description: 'How replicas are replaced. Valid values are: - "rolling" (default): one at a time; - "recreate": all at once, with a pause in service.'
      autoRestart:
        type: boolean
        description: "Restarts a replica that fails its {{% ref #/types/nimbus:compute:Container/properties/healthCheck %}}."
        default: false
      labels: &labels
        type: object
        additionalProperties: {type: string}
        description: Labels for grouping and billing.
      instanceCount:
        type: integer
        description: The number of copies.
        deprecationMessage: Use `replicas` instead.
    requiredInputs: [container]
    properties:
      container: *container
      replicas: *replicas
      region: *region
      hostname: &hostname
        type: string
        description: The service's name on the private network.
      lastError:
        type: string
        description: Why the latest rollout failed, if it did.
    required: [container, replicas, region, hostname]
    stateInputs:
      properties:
        container: *container
        hostname: *hostname
        replicas: *replicas
    methods:
      restart: nimbus:compute:Service/restart

  nimbus:compute:App:
    description: Runs one container, without replicas.
    deprecationMessage: App is deprecated by nimbus:compute:Service, which can adopt a running app.
    inputProperties:
      image: &image
        type: string
        description: The image to run, as <repository>:<tag>.
    requiredInputs: [image]
    properties:
      image: *image

  nimbus:compute:Function:
    description: Runs a callback from your program on demand.
    isOverlay: true
    overlaySupportedLanguages: [nodejs, python]
    inputProperties:
      timeoutSeconds:
        type: number
        description: How long one call may take.
        default: 30

  nimbus:storage:Volume:
    description: A disk that outlives the replicas that mount it.
    inputProperties:
      sizeGb: &size
        type: integer
        description: The size in gigabytes. A volume can grow, but not shrink.
      tier:
        $ref: "#/types/nimbus:storage:Tier"
        description: Operations a second.
        replaceOnChanges: true
      seed:
        $ref: pulumi.json#/Archive
        description: Files to copy onto the new volume.
      encryptionKey:
        type: string
        description: Your own key. Nimbus makes one if unset.
        secret: true
      labels: *labels
    requiredInputs: [sizeGb]
    properties:
      sizeGb: *size
      devicePath:
        type: string
        description: Where replicas see the disk.
    required: [sizeGb, devicePath]

  nimbus:dns:Record:
    description: |
      Points a name at a service or an address.

      > **Warning:** resolvers keep the old answer for up to <span pulumi-lang-nodejs="`ttlSeconds`" pulumi-lang-dotnet="`TtlSeconds`" pulumi-lang-go="`TtlSeconds`" pulumi-lang-python="`ttl_seconds`" pulumi-lang-yaml="`ttlSeconds`" pulumi-lang-java="`ttlSeconds`">`ttlSeconds`</span> after a change.
    inputProperties:
      host:
        type: string
        description: The name, which must match [a-z]([-a-z0-9]*[a-z0-9])? in each part.
      target:
        description: What the name resolves to.
        oneOf:
          - $ref: "#/types/nimbus:dns:AddressTarget"
          - $ref: "#/types/nimbus:dns:AliasTarget"
        discriminator:
          propertyName: kind
          mapping:
            address: "#/types/nimbus:dns:AddressTarget"
            alias: "#/types/nimbus:dns:AliasTarget"
      ttlSeconds:
        type: integer
        description: How long resolvers may keep the answer. 0 leaves it to the zone.
        default: 0
    requiredInputs: [host, target]
    properties:
      fqdn:
        type: string
        description: The full name.
    required: [fqdn]

  nimbus:index:StaticSite:
    description: Serves a folder of files over HTTPS, from a volume, a service and a DNS record that it creates for you.
    isComponent: true
    inputProperties:
      domains:
        type: array
        items: {type: string}
        plain: true
        description: The names to answer to. Each gets a record.
      files:
        $ref: pulumi.json#/Archive
        description: The site's files.
      errorPage:
        $ref: pulumi.json#/Asset
        description: The page for unknown paths.
      cache:
        $ref: "#/resources/nimbus:storage:Volume"
        description: A volume for compressed copies.
      routes:
        type: array
        items: {$ref: "#/types/nimbus:index:Route"}
        description: Redirects and rewrites, tried in order.
      serverConfig:
        $ref: pulumi.json#/Json
        description: Settings passed to the web server as they are.
    requiredInputs: [domains, files]
    properties:
      url:
        type: string
        description: The address of the first domain.
      service:
        $ref: "#/resources/nimbus:compute:Service"
        description: The web server.
    required: [url, service]

functions:
  nimbus:compute:Service/restart:
    description: Replaces every replica with a fresh one.
    inputs:
      properties:
        __self__: {$ref: "#/resources/nimbus:compute:Service"}
        graceSeconds:
          type: integer
          description: How long a replica may take to stop.
      required: [__self__]
    outputs:
      properties:
        rolloutId:
          type: string
          description: Names the restart in the audit log.
      required: [rolloutId]

  nimbus:storage:getVolume:
    description: Finds a volume that this program does not manage.
    inputs:
      properties:
        volumeName:
          type: string
          description: The volume's name.
        region: {$ref: "#/types/nimbus:geo:Region", description: Where to look.}
      required: [volumeName]
    outputs:
      properties:
        sizeGb: *size
        labels: *labels
      required: [sizeGb]

  nimbus:dns:joinName:
    description: Joins a host and a zone into a full name.
    multiArgumentInputs: [host, zone]
    inputs:
      properties:
        host: {type: string, description: The leftmost part.}
        zone: {type: string, description: The zone's name.}
      required: [host, zone]
    outputs: {type: string}

  nimbus:index:checkAccess:
    description: Fails unless the provider's token is valid.

types:
  nimbus:geo:Region:
    type: string
    description: A group of data centres.
    enum:
      - {name: EuNorth, value: eu-north, description: Stockholm.}
      - {name: UsWest, value: us-west, description: Portland.}
      - {name: UsCentral, value: us-central, description: Omaha., deprecationMessage: It takes no new resources.}

  nimbus:index:RetryPolicy:
    type: object
    description: Limits on repeating a call.
    properties:
      attempts: {type: integer, description: Tries before giving up., default: 5}
      backoffFactor: {type: number, description: How much longer each wait is than the last., default: 1.5}

  nimbus:index:Route:
    type: object
    description: Sends requests under one path elsewhere.
    properties:
      prefix: {type: string, description: 'The path to match, such as /blog/*/drafts/*.'}
      redirectTo: {type: string, description: The new address.}
      children:
        type: array
        items: {$ref: "#/types/nimbus:index:Route"}
        description: Routes below this one, which are tried first.
    required: [prefix]

  nimbus:compute:Container:
    type: object
    description: An image and how to run it.
    properties:
      image: *image
      env:
        type: object
        additionalProperties: {type: string}
        description: Environment variables.
      ports:
        type: array
        items: {$ref: "#/types/nimbus:compute:Port"}
        description: The ports that it listens on.
      healthCheck:
        $ref: "#/types/nimbus:compute:HealthCheck"
        description: How to tell that a replica is ready for traffic.
      memory:
        oneOf: [{type: integer}, {type: string}]
        description: The memory limit, in megabytes or with a unit, as in "2Gi".
      annotations:
        type: object
        additionalProperties: {$ref: pulumi.json#/Any}
        description: Notes for other tools. Nimbus ignores them.
      privileged:
        type: boolean
        description: "Runs with access to the host. Deprecated: this setting has no effect."
    required: [image]

  nimbus:compute:Port:
    type: object
    description: A port that a container listens on.
    properties:
      number: {type: integer, description: From 1 to 65535.}
      protocol: {type: string, description: "`tcp` or `udp`.", default: tcp}
    required: [number]

  nimbus:compute:HealthCheck:
    type: object
    description: An HTTP request that must succeed.
    properties:
      path: {type: string, description: The path to request., default: /}
      port: {$ref: "#/types/nimbus:compute:Port", description: The port to ask. The first one if unset.}
      x-forwarded-host: {type: string, description: The host header to send.}

  nimbus:storage:Tier:
    type: integer
    description: A volume's guaranteed operations a second.
    enum:
      - {name: Standard, value: 3000, description: For most uses.}
      - {name: Fast, value: 16000, description: For databases.}

  nimbus:dns:AddressTarget:
    type: object
    description: Resolves to fixed addresses.
    properties:
      kind: {type: string, const: address}
      addresses: {type: array, items: {type: string}, description: IPv4 or IPv6 addresses.}
    required: [kind, addresses]

  nimbus:dns:AliasTarget:
    type: object
    description: Resolves as another name does.
    properties:
      kind: {type: string, const: alias}
      hostname: {type: string, description: The other name.}
    required: [kind, hostname]
