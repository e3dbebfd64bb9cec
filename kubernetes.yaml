# The Kubernetes website. `make kubernetes` builds it, and SCHEMAS=DIR takes the schemas from a folder.
title: Pulumi Kubernetes
accent: "#326ce5"
links:
  - text: Provider source
    url: https://github.com/pulumi/pulumi-kubernetes
sources:
  - https://raw.githubusercontent.com/pulumi/pulumi-kubernetes/v4.20.0/provider/cmd/pulumi-resource-kubernetes/schema.json@4.20.0
  - https://raw.githubusercontent.com/pulumi/pulumi-kubernetes/v4.14.0/provider/cmd/pulumi-resource-kubernetes/schema.json@4.14.0
  # The Python SDK took only classes before 4.14.0, which these schemas do not say.
  - schema: https://raw.githubusercontent.com/pulumi/pulumi-kubernetes/v4.13.1/provider/cmd/pulumi-resource-kubernetes/schema.json@4.13.1
    inputTypes: classes
  - schema: https://raw.githubusercontent.com/pulumi/pulumi-kubernetes/v4.10.0/provider/cmd/pulumi-resource-kubernetes/schema.json@4.10.0
    inputTypes: classes
