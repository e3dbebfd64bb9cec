# A package with nested modules and no language sections, so that every name follows a generator's defaults.
name: estuary
version: 1.4.0

config:
  variables:
    region: {$ref: "#/types/estuary:index:Region"}
    proxy: {$ref: "#/types/estuary:config:Proxy"}
    retries: {type: array, items: {$ref: "#/types/estuary:index:Retry"}}
    endpoint: {$ref: "#/types/estuary:index:Endpoint"}

provider:
  inputProperties:
    region: &region {$ref: "#/types/estuary:index:Region"}
    endpoint: {$ref: "#/types/estuary:index:Endpoint"}
    verbose: {type: boolean}
  properties:
    region: *region
    verbose: {type: boolean}

resources:
  estuary:index:Dock:
    properties: {name: {type: string}}

  estuary:api/agents:Pool:
    inputProperties: &pool
      region: *region
      limits: &limits {$ref: "#/types/estuary:api/agents:Limits"}
      route: &route {$ref: "#/types/estuary:net/edge:Route"}
      label: {$ref: "#/types/estuary:index:Label"}
      anything: {type: array, items: {$ref: pulumi.json#/Any}}
      anythingByName: {type: object, additionalProperties: {$ref: pulumi.json#/Any}}
      size: {oneOf: [{type: string}, {type: integer}]}
      threeWays: {oneOf: [{type: string}, {type: boolean}, *limits]}
      ports: {type: array, items: {oneOf: [{type: string}, {type: integer}]}}
      grid: {type: array, items: {type: array, items: {type: number}}}
      tables: {type: array, items: {type: object, additionalProperties: {type: string}}}
      limitsByZone: {type: object, additionalProperties: *limits}
      hostIPs: {type: array, items: {type: string}}
      count: {type: integer}
    requiredInputs: [limits]
    properties: *pool
    required: [limits, ports]
    stateInputs:
      properties: *pool

  estuary:net/edge:Gateway:
    isComponent: true
    inputProperties:
      routes: {type: array, items: *route}
      backend: {$ref: "#/resources/estuary:index:Dock"}
      modes: {type: array, items: &mode {$ref: "#/types/estuary:net/edge:Mode"}}
    properties:
      backend: {$ref: "#/resources/estuary:index:Dock"}
      mode: *mode
    methods:
      probe: estuary:net/edge:Gateway/probe
      dock: estuary:net/edge:Gateway/dock
      flush: estuary:net/edge:Gateway/flush

  estuary:tide-gauge:Reading:
    inputProperties:
      depth: {type: number}
    properties:
      depth: {type: number}

functions:
  estuary:net/edge:Gateway/probe:
    inputs:
      properties:
        __self__: &self {$ref: "#/resources/estuary:net/edge:Gateway"}
        route: *route
        attempts: {type: integer}
      required: [__self__, route]
    outputs:
      properties:
        healthy: {type: boolean}
        route: *route
      required: [healthy]
  estuary:net/edge:Gateway/dock:
    inputs:
      properties: {__self__: *self}
      required: [__self__]
    outputs:
      plain: true
      properties: {dock: {$ref: "#/resources/estuary:index:Dock"}}
      required: [dock]
  estuary:net/edge:Gateway/flush:
    inputs:
      properties: {__self__: *self}
      required: [__self__]
  estuary:api/agents:getPool:
    inputs:
      properties:
        name: {type: string}
        limits: *limits
        filter: {$ref: "#/types/estuary:api/agents:GetPoolFilter"}
      required: [name]
    outputs:
      properties:
        members: {type: array, items: {$ref: "#/types/estuary:api/agents:GetPoolMember"}}
        route: *route
      required: [members]
  estuary:index:listRegions:
    plain: false
    inputs:
      properties:
        near: *region
    outputs:
      properties:
        regions: {type: array, items: *region}

types:
  estuary:index:Region:
    type: string
    enum: [{value: north-1}, {name: South, value: s}]
  estuary:net/edge:Mode:
    type: integer
    enum: [{name: Open, value: 1}, {name: Closed, value: 2}]
  estuary:index:Label:
    type: object
    properties: {text: {type: string}}
  estuary:index:Endpoint:
    type: object
    properties: {url: {type: string}}
  estuary:config:Proxy:
    type: object
    properties:
      host: {type: string}
      login: {$ref: "#/types/estuary:config:Login"}
    required: [host]
  estuary:config:Login:
    type: object
    properties: {user: {type: string}}
  estuary:index:Retry:
    type: object
    properties: {attempts: {type: integer}}
  estuary:api/agents:Limits:
    type: object
    properties:
      memory: {oneOf: [{type: string}, {type: integer}]}
      region: *region
      route: *route
      kind: {type: string, const: limits}
    required: [memory]
  estuary:api/agents:GetPoolFilter:
    type: object
    properties: {values: {type: array, items: {type: string}}}
  estuary:api/agents:GetPoolMember:
    type: object
    properties:
      address: {type: string}
      label: {$ref: "#/types/estuary:index:Label"}
  estuary:net/edge:Route:
    type: object
    properties:
      path: {type: string}
      mode: *mode
  estuary:index:Unreached:
    type: object
    properties: {note: {type: string}}
