# What a job asks of a cluster, and where it writes. The workflows include this file.
#
# To try one without shared files on one machine, install snakemake-storage-plugin-fs and rsync, and
# add: --default-storage-provider fs --default-storage-prefix FOLDER --shared-fs-usage none

import math
from collections.abc import Callable
from pathlib import Path

RETRIES: int = 2
# Under Slurm, two Snakemake processes live in each job. Each loads every installed plug-in.
SNAKEMAKE_MIB: int = 500
# The storage plug-ins that a Kubernetes job installs, and the workflow's sources.
SNAKEMAKE_DISK_MB: int = 500
# Our programs count in MiB, and Snakemake and Kubernetes in millions of bytes.
MB_PER_MIB: float = 2**20 / 10**6


def memory(program_mib: int) -> Callable[..., int]:
    """`mem_mb` for a program and Snakemake. Each retry adds half of the first request."""
    first = (program_mib + SNAKEMAKE_MIB) * MB_PER_MIB
    return lambda wildcards, attempt: math.ceil(first * (attempt + 1) / 2)


def minutes(first: int) -> Callable[..., int]:
    """`runtime`, which each retry doubles."""
    return lambda wildcards, attempt: first * 2 ** (attempt - 1)


def disk(written_mib: int) -> Callable[..., int]:
    """`disk_mb` for a job that may have to copy its inputs."""
    own = written_mib * MB_PER_MIB + SNAKEMAKE_DISK_MB
    return lambda wildcards, input: math.ceil(own + input.size_mb * MB_PER_MIB)


def output_folder(wildcards: object, output: list[str]) -> Path:
    """Where a job must write. With a storage provider, that is not the configured folder."""
    return Path(output[0]).parent
