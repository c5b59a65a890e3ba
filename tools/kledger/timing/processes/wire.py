"""The channel between the supervisor and a process: one typed message to a packet, no pickles."""

import socket
from array import array
from collections.abc import Sequence
from functools import cache
from typing import Any

import msgspec

LARGEST_MESSAGE = 128 * 1024
_ROOM_FOR_DESCRIPTORS = socket.CMSG_LEN(4 * array("i").itemsize)
encode = msgspec.msgpack.Encoder().encode


def pair() -> tuple[socket.socket, socket.socket]:
    return socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)


def send(channel: socket.socket, message: object, descriptors: Sequence[int] = ()) -> None:
    packet = encode(message)
    if len(packet) > LARGEST_MESSAGE:
        raise ValueError(f"the values that are not input tensors take over {LARGEST_MESSAGE} bytes")
    if descriptors:
        socket.send_fds(channel, [packet], descriptors)
    else:
        channel.send(packet)


@cache
def _decoder(form: Any) -> "msgspec.msgpack.Decoder[Any]":
    return msgspec.msgpack.Decoder(form)


def decode(packet: bytes, form: Any) -> Any:
    """Raises ValueError unless `packet` is a message of the type `form`."""
    if not packet:
        raise EOFError
    try:
        return _decoder(form).decode(packet)
    except (msgspec.DecodeError, RecursionError) as fault:
        raise ValueError(str(fault)) from None


def receive_request(channel: socket.socket, form: Any) -> tuple[Any, list[int]]:
    """For a worker's side only: the supervisor takes no file descriptors."""
    packet, extras, _, _ = channel.recvmsg(LARGEST_MESSAGE, _ROOM_FOR_DESCRIPTORS)
    # Not socket.recv_fds, whose own steps would lie in the window of every call.
    return decode(packet, form), list(array("i", extras[0][2])) if extras else []
