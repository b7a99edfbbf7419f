"""The Python API, run in one process, a pool or a cluster."""
