"""A real Slurm of one node, with a configuration, key, socket and ports of its own."""

import contextlib
import os
import pwd
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable, Iterator

# Only so that a hang ends; nothing is timed.
PATIENCE = 300

# Slurm has no setting for an address to listen on. With these two, a daemon binds to its host
# name's address, and the host's name is 127.0.0.1 in the namespace that the daemons get.
CONFIGURATION = """
ClusterName=rehearse
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmctldPort={controller_port}
SlurmdPort={node_port}
SlurmUser={user}
SlurmdUser={user}
AuthType=auth/munge
CredType=cred/munge
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
PlugStackConfig={folder}/plugstack.conf
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=localhost Default=YES State=UP
"""


def wait_until(condition: Callable[[], object], what: str) -> None:
    """Slurm has nothing to block on, so its state has to be asked for."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(0.2)


def two_free_ports() -> tuple[int, int]:
    with socket.socket() as first, socket.socket() as second:
        first.bind(("127.0.0.1", 0))
        second.bind(("127.0.0.1", 0))
        return first.getsockname()[1], second.getsockname()[1]


class Cluster:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.daemons: list[subprocess.Popen[bytes]] = []
        # Nothing else is inherited, so no setting can point at another Slurm.
        self.environment = {
            "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
            "SLURM_CONF": str(folder / "slurm.conf"),
        }

    def ask(self, *command: str) -> str:
        self.check_daemons()
        return subprocess.check_output(command, env=self.environment, text=True).strip()

    def queue(self) -> list[str]:
        return self.ask("squeue", "--noheader", "--array", "--format=%T").split()

    def check_daemons(self) -> None:
        if any(daemon.poll() is not None for daemon in self.daemons):
            raise RuntimeError((self.folder / "daemons.log").read_text())

    def start_daemon(self, *command: str) -> None:
        as_localhost = ["unshare", "--uts", "sh", "-c", 'hostname localhost && exec "$@"', "-"]
        with open(self.folder / "daemons.log", "ab") as log:
            self.daemons.append(
                subprocess.Popen(
                    [*as_localhost, *command],
                    env=self.environment,
                    cwd=self.folder,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                )
            )

    def start_munge(self) -> None:
        key = self.folder / "munge.key"
        key.touch(mode=0o600)
        key.write_bytes(os.urandom(128))
        files = [f"--{name}-file={self.folder}/munge.{name}" for name in ("key", "pid", "seed")]
        listener = self.folder / "munge.socket"
        self.start_daemon("munged", "--foreground", f"--socket={listener}", *files)

        def listens() -> bool:
            self.check_daemons()
            return listener.exists()

        wait_until(listens, "munged")

    def start(self) -> None:
        controller_port, node_port = two_free_ports()
        (self.folder / "slurm.conf").write_text(
            CONFIGURATION.format(
                folder=self.folder,
                controller_port=controller_port,
                node_port=node_port,
                user=pwd.getpwuid(os.getuid()).pw_name,
            )
        )
        for name in ("state", "spool"):
            (self.folder / name).mkdir()
        self.start_munge()
        self.start_daemon("slurmctld", "-D")
        self.start_daemon("slurmd", "-D", "-N", "localhost")
        wait_until(lambda: self.ask("sinfo", "--noheader", "--format=%T") == "idle", "the node")

    def empty_queue(self) -> None:
        self.ask("scancel", "--partition=main")
        wait_until(lambda: not self.queue(), "the jobs' end")

    def stop(self) -> None:
        for daemon in reversed(self.daemons):
            daemon.terminate()
            try:
                daemon.wait(timeout=30)
            except subprocess.TimeoutExpired:
                daemon.kill()
                daemon.wait()


@contextlib.contextmanager
def running_cluster() -> Iterator[Cluster]:
    """Needs root."""
    with tempfile.TemporaryDirectory(prefix="rehearse-slurm-") as name:
        # munged insists that all can reach its socket.
        os.chmod(name, 0o755)
        cluster = Cluster(Path(name))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()
