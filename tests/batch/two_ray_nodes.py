"""Runs a command on two local Ray nodes, and kills the second once a folder holds two marks."""

import os
import socket
import subprocess
import sys
import time

assert [name for _, name in socket.if_nameindex()] == ["lo"], "Ray must not reach a network"
assert os.getpid() <= 2, "it needs a process namespace of its own"

from ray.cluster_utils import Cluster  # noqa: E402

marks, *arguments = sys.argv[1:]
small = {"num_cpus": 1, "object_store_memory": 80 * 2**20, "node_ip_address": "127.0.0.1"}
# No spare workers, and a dead node is noticed in half a second instead of fifteen.
brisk = {"enable_worker_prestart": False, "prestart_worker_first_driver": False}
brisk |= {"health_check_initial_delay_ms": 0, "health_check_period_ms": 100}
bare = {"include_dashboard": False, "include_log_monitor": False, "no_monitor": True}
cluster = Cluster()
os.environ["NODE"] = "first"
cluster.add_node(_system_config=brisk, **bare, **small)
os.environ["NODE"] = "second"
second = cluster.add_node(**small)
command = subprocess.Popen([sys.executable, "-m", "kledger", *arguments, "--ray", cluster.address])
while len(os.listdir(marks)) < 2 and command.poll() is None:
    time.sleep(0.05)
cluster.remove_node(second, allow_graceful=False)
os._exit(command.wait())  # The cluster ends with this process namespace.
