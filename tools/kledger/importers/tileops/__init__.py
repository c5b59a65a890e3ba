"""TileOPs' nightly benchmarks: its kernels and other libraries, timed side by side."""
