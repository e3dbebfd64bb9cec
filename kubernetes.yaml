# The Kubernetes website. `make kubernetes` builds it, and SCHEMAS=DIR takes the schemas from a folder.
title: Pulumi Kubernetes
accent: "#326ce5"
links:
  - text: Provider source
    url: https://github.com/pulumi/pulumi-kubernetes
sources:
  # docs/kubernetes gives the signatures of the six hand-written resources, as read in each of these SDKs.
  - schema: https://raw.githubusercontent.com/pulumi/pulumi-kubernetes/v4.20.0/provider/cmd/pulumi-resource-kubernetes/schema.json@4.20.0
    docs: docs/kubernetes
  - schema: https://raw.githubusercontent.com/pulumi/pulumi-kubernetes/v4.14.0/provider/cmd/pulumi-resource-kubernetes/schema.json@4.14.0
    docs: docs/kubernetes
  # The Python SDK took only classes before 4.14.0, which these schemas do not say.
  - schema: https://raw.githubusercontent.com/pulumi/pulumi-kubernetes/v4.13.1/provider/cmd/pulumi-resource-kubernetes/schema.json@4.13.1
    docs: docs/kubernetes
    inputTypes: classes
  # This release gets none of them, as they include a Java CustomResource that it lacks.
  - schema: https://raw.githubusercontent.com/pulumi/pulumi-kubernetes/v4.10.0/provider/cmd/pulumi-resource-kubernetes/schema.json@4.10.0
    inputTypes: classes
check:
  ignore:
    # Kubernetes' own descriptions of admission policies link to a path in its source code.
    - /pkg/apis/admission/types.go#AdmissionRequest
