name: farkle-training
channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu=2.10.0
  - numpy=2.5.4
  - py-opencv=4.13.0
