apiVersion: kernelindex.dev/v1alpha1
kind: SoftwareProject
metadata:
  name: tileops
  title: TileOPs
spec:
  name: TileOPs
  kind: library
  repository: https://github.com/tile-ai/TileOPs
  host:
    kind: github
    id: tile-ai/TileOPs
