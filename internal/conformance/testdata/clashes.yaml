# Names that clash with each other or with keywords, and modules deeper than Go's generator can write.
name: clash
version: 0.3.0

resources:
  clash:net/v1/edge:Route:
    inputProperties:
      audit: &audit {$ref: "#/types/clash:index:AuditResult"}
      builder: {type: string}
      lambda: {type: string}
      default: {type: boolean}

functions:
  clash:index:audit:
    outputs:
      properties: {report: *audit}

types:
  clash:index:AuditResult:
    type: object
    properties: {passed: {type: boolean}}
