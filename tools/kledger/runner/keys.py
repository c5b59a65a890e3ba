"""Runners' private keys, and the records that register and revoke them."""

import os
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from kledger.errors import LedgerError
from kledger.records import limits
from kledger.records.building import build
from kledger.records.loading import open_registry
from kledger.records.parsers.durations import instant
from kledger.records.parsers.reading import read_bytes
from kledger.records.registry import Registry, unresolved
from kledger.records.signatures import Runner
from kledger.records.store import Added, store
from kledger.timing.processes.sandbox import exposes

KEY_VARIABLE = "KLEDGER_SIGNING_KEY"


def default_key_path(name: str) -> Path:
    settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return settings / "kledger" / f"{name}.pem"


def check_key_path(path: Path, root: Path) -> None:
    """Raise unless a key at `path` can be neither committed nor read by a kernel."""
    for folder in path.resolve().parents:
        if folder == root.resolve() or (folder / ".git").exists():
            raise LedgerError(
                f"{path}: a private key must not be inside the repository {folder}; "
                "give --key a path outside it"
            )
    if exposes(path):
        raise LedgerError(f"{path}: sandboxed kernels can read this folder; keep the key elsewhere")


def register(registry: Registry, name: str, operator: str, path: Path | None) -> tuple[Path, Added]:
    """Make a key and file its Runner record: both, or neither."""
    key = Ed25519PrivateKey.generate()
    spec = {"publicKey": key.public_key().public_bytes_raw().hex(), "operator": operator.strip()}
    runner = build(Runner, name, spec)
    if any(other.name == runner.name for other in active_runners(registry)):
        raise LedgerError(f"a runner is named {runner.name} already; choose another name")
    path = path or default_key_path(runner.name)
    check_key_path(path, registry.root)
    pem = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except FileExistsError:
        raise LedgerError(f"{path} exists, and a key is never overwritten; see --key") from None
    try:
        with open(descriptor, "wb") as file:
            file.write(pem)
        return path, store(registry.root, [runner])
    except (LedgerError, OSError):
        path.unlink()
        raise


def revoke(registry: Registry, reference: str, reason: str) -> Added:
    runner = active_runner(registry, reference)
    revocation = {"reason": reason.strip(), "issuedAt": instant()}
    record = build(Runner, f"{runner.name}-revoked", runner.spec | {"revocation": revocation})
    return store(registry.root, [record])


def load_key(runner: Runner, path: Path | None, root: Path) -> Ed25519PrivateKey:
    """From `path`, or else the variable, or else where `runner new` puts it."""
    origin: object = f"${KEY_VARIABLE}"
    pem = os.environb.get(KEY_VARIABLE.encode())
    if path or not pem:
        if not path and not default_key_path(runner.name).exists():
            raise LedgerError(f"no key for {runner.name}; give --key FILE, or set {KEY_VARIABLE}")
        origin = path = path or default_key_path(runner.name)
        check_key_path(path, root)
        pem = read_bytes(path, limits.MIB)
    try:
        key = serialization.load_pem_private_key(pem, None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise LedgerError(
            f"{origin}: not a key from kledger runner new (Ed25519, PEM, no password)"
        )
    if key.public_key().public_bytes_raw() != runner.public_key:
        raise LedgerError(f"{origin}: not the key of {runner.name}, for which the plan was made")
    return key


def open_with_keys(root: Path | None, keys_from: Path | None) -> Registry:
    """A branch may be older than the record that registers a key, or that revokes it."""
    registry = open_registry(root)
    if keys_from is None:
        return registry
    runners = open_registry(keys_from).all(Runner)
    return Registry([*runners, *registry], registry.sources, registry.root)


def only_active_runner(registry: Registry) -> Runner | None:
    runners = active_runners(registry)
    return runners[0] if len(runners) == 1 else None


def active_runners(registry: Registry) -> list[Runner]:
    """The runners whose keys are not revoked."""
    revoked = {runner.fingerprint for runner in registry.all(Runner) if runner.revocation_reason}
    return [runner for runner in registry.all(Runner) if runner.fingerprint not in revoked]


def active_runner(registry: Registry, reference: str | None) -> Runner:
    """The runner that `reference` means or, with none, the only one."""
    runners = active_runners(registry)
    if reference is None:
        if not runners:
            raise LedgerError("the registry has no runner; make one: kledger runner new NAME")
        if len(runners) > 1:
            names = ", ".join(sorted(runner.name for runner in runners))
            raise LedgerError(f"say which runner this is, with --runner: {names}")
        return runners[0]
    matching = registry.matching(reference, [Runner.kind])
    found = [runner for runner in runners if runner in matching]
    if matching and not found:
        raise LedgerError(f"the key of {matching[0].name} is revoked; see kledger runner new")
    if len(found) != 1:
        raise LedgerError(unresolved(reference, [Runner.kind], list(found)))
    return found[0]
