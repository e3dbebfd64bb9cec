# A package whose Go SDK has only the generic variant.
name: generics
version: 1.0.0
language:
  go: {importBasePath: example.com/generics/sdk/go/generics, generics: generics-only, liftSingleValueMethodReturns: true}

resources:
  generics:index:Dock:
    inputProperties: &dock
      name: {type: string}
      tide: {$ref: "#/types/generics:index:Tide"}
      ropes: {type: array, items: {$ref: "#/types/generics:index:Rope"}}
    properties: *dock
    stateInputs: {properties: *dock}
  generics:index:Harbour:
    isComponent: true
    methods: {close: generics:index:Harbour/close, count: generics:index:Harbour/count, survey: generics:index:Harbour/survey}

functions:
  generics:index:Harbour/close:
    inputs: &self {properties: {__self__: {$ref: "#/resources/generics:index:Harbour"}, soon: {type: boolean}}, required: [__self__]}
  generics:index:Harbour/count:
    inputs: *self
    outputs: {properties: {boats: {type: integer}}, required: [boats]}
  generics:index:Harbour/survey:
    inputs: *self
    outputs: {properties: {depth: {type: number}, width: {type: number}}}
  generics:index:getDock:
    inputs: {properties: {name: {type: string}}}
    outputs: {properties: *dock}
  generics:index:getRope:
    outputs: {$ref: "#/types/generics:index:Rope"}
  generics:index:ring:
    inputs: {properties: {times: {type: integer}}}

types:
  generics:index:Tide: {type: string, enum: [{value: ebb}]}
  generics:index:Rope: {type: object, properties: {length: {type: number}}}
