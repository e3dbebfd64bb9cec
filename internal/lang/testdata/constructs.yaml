# One of each construct that changes generated code. The conformance tests compile its examples.
name: tide-pool
repository: https://github.com/pulumi/pulumi-tide-pool
version: 2.1.0
language:
  csharp: {namespaces: {shore: SeaShore}, liftSingleValueMethodReturns: true}
  go: {importBasePath: example.com/tide/sdk/v2/go/tidepool, generateResourceContainerTypes: true, liftSingleValueMethodReturns: true}
  nodejs: {liftSingleValueMethodReturns: true}
  python: {liftSingleValueMethodReturns: true}

resources:
  tide-pool:shore:Rock:
    inputProperties:
      kind: {type: string, const: rock}
      weight: {type: number}
      class: {type: string, default: "a \"big\" ${one}", language: {csharp: {name: RockClass}}}
      moss: {type: boolean, deprecationMessage: It is gone.}
    properties:
      crab: &crab {$ref: "#/types/tide-pool:shore:Crab"}
      weight: {type: number}
    required: [weight]
    stateInputs:
      properties: {crab: *crab}
    methods: {turnOver: "tide-pool:shore:Rock/turnOver"}

  tide-pool:index:Pool:
    isComponent: true
    inputProperties:
      crabs: {type: array, items: *crab}
      byName: {type: object, additionalProperties: {type: array, items: {type: string}}}
      rocks: {type: array, items: {$ref: "#/resources/tide-pool:shore:Rock"}}
      depth: {$ref: "#/types/tide-pool:index:Depth", default: 20}
      water: {oneOf: [{type: string}, {$ref: "#/types/tide-pool:index:Water"}]}
      guest:
        oneOf: [{$ref: "#/types/tide-pool:index:Snail"}, *crab]
        discriminator:
          propertyName: kind
          mapping: {snail: "#/types/tide-pool:index:Snail", crab: "#/types/tide-pool:shore:Crab"}
      photo: {$ref: pulumi.json#/Asset}
      album: {$ref: pulumi.json#/Archive}
      survey: {$ref: pulumi.json#/Json}
      notes: {type: object, additionalProperties: {$ref: pulumi.json#/Any}}
      plainCount: {type: integer, plain: true}
      plainWater: {$ref: "#/types/tide-pool:index:Water", plain: true}
      plainNames: {type: array, plain: true, items: {type: string}}
      plainSnail: {$ref: "#/types/tide-pool:index:Snail", plain: true}
    requiredInputs: [crabs]

functions:
  tide-pool:shore:Rock/turnOver:
    inputs:
      properties:
        __self__: {$ref: "#/resources/tide-pool:shore:Rock"}
        gently: {type: boolean}
      required: [__self__]
    outputs:
      properties: {found: {type: integer}}
      required: [found]
  tide-pool:shore:getRock:
    inputs:
      properties:
        filters: {type: array, items: {$ref: "#/types/tide-pool:shore:Filter"}}
    outputs:
      properties: {crab: *crab}
  tide-pool:index:repeat:
    multiArgumentInputs: [text, count]
    inputs:
      properties: {text: {type: string}, count: {type: integer}}
      required: [text]
    outputs: {type: string}
  tide-pool:index:drain:
    inputs:
      properties: {slowly: {type: boolean}}

types:
  tide-pool:shore:Crab:
    type: object
    properties:
      kind: {type: string}
      shell-size: {type: integer}
      young: {type: array, items: *crab}
    required: [kind, shell-size, young]
  tide-pool:shore:Filter:
    type: object
    properties: {name: {type: string}}
  tide-pool:index:Snail:
    type: object
    properties: {kind: {type: string}}
  tide-pool:index:Depth:
    type: integer
    enum: [{name: Shallow, value: 10}, {value: 20}]
  tide-pool:index:Water:
    type: string
    enum: [{value: half-salt}, {value: "*"}]
