# Object types that programs give only as the variants of unions. Each is used once, because the Go SDK has an
# Args struct for a type if any one use needs it.
name: variants
version: 1.0.0

resources:
  variants:index:Shore:
    isComponent: true
    inputProperties:
      allPlain: {plain: true, oneOf: [{$ref: "#/types/variants:index:Pebble", plain: true}, {type: string}]}
      plainUnion: {plain: true, oneOf: [{$ref: "#/types/variants:index:Shell"}, {type: string}]}
      plainVariant: {oneOf: [{$ref: "#/types/variants:index:Weed", plain: true}, {type: string}]}
      listInUnion:
        plain: true
        oneOf: [{type: array, plain: true, items: {$ref: "#/types/variants:index:Crab", plain: true}}, {type: string}]
      unionInList:
        type: array
        plain: true
        items: {plain: true, oneOf: [{$ref: "#/types/variants:index:Gull", plain: true}, {type: string}]}
      pool: {$ref: "#/types/variants:index:Pool", plain: true}
    methods: {comb: variants:index:Shore/comb}

functions:
  variants:index:Shore/comb:
    inputs:
      properties:
        __self__: {$ref: "#/resources/variants:index:Shore"}
        find: {oneOf: [{$ref: "#/types/variants:index:Coin"}, {type: string}]}
      required: [__self__]
    outputs: {properties: {found: {type: boolean}}}
  variants:index:getWave:
    inputs:
      properties:
        near: {plain: true, oneOf: [{$ref: "#/types/variants:index:Buoy", plain: true}, {type: string}]}
    outputs: {properties: {height: {type: number}}}

types:
  variants:index:Pebble:
    type: object
    properties: {vein: {$ref: "#/types/variants:index:Vein"}, weight: {type: number}}
    required: [vein, weight]
  variants:index:Pool:
    type: object
    properties:
      dweller: {plain: true, oneOf: [{$ref: "#/types/variants:index:Snail", plain: true}, {type: string}]}
    required: [dweller]
  variants:index:Buoy: &named {type: object, properties: {name: {type: string}}}
  variants:index:Coin: *named
  variants:index:Crab: *named
  variants:index:Gull: *named
  variants:index:Shell: *named
  variants:index:Snail: *named
  variants:index:Vein: *named
  variants:index:Weed: *named
