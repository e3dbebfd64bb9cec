name: dock
language:
  python: {packageName: acme_dock}
  nodejs: {packageName: "@acme/dock"}
  go: {importBasePath: github.com/acme/pulumi-dock/sdk/v2/go/dock}
  csharp: {rootNamespace: Acme}
  java: {basePackage: com.acme}
resources:
  dock:index:Berth:
    requiredInputs: [shipName, depth]
    inputProperties:
      shipName: {type: string}
      depth: {type: number, default: 4}
      cranes: {type: array, items: {$ref: "#/types/dock:index:Crane"}}
      tide: {$ref: "#/types/dock:index:Tide"}
      tags: {type: object, additionalProperties: {type: string}}
      notes: {$ref: "#/types/dock:index:Notes"}
      rope: {type: string, deprecationMessage: Use a chain.}
  dock:yard:Shed: {}
functions:
  dock:index:getBerth:
    inputs:
      properties:
        shipName: {type: string}
    outputs:
      properties:
        depth: {type: number}
types:
  dock:index:Crane:
    type: object
    required: [reach]
    properties:
      reach: {type: number}
      maxLoad: {type: number}
  dock:index:Notes: {type: object}
  dock:index:Tide:
    type: string
    enum: [{value: high}, {value: low}]
