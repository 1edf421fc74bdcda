"""Which of this machine's addresses a phone can reach, found without connecting anywhere."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|u?tun|tap|wg|zt|ppp|ipsec|lx[cd]|cni|podman)"
    r"|docker|vpn|tailscale|wireguard|virtual|vmnet|vbox|vmware|wsl|hyper-v"
    r"|anyconnect|wintun|warp|zerotier|hamachi|nordlynx|proton",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless", re.IGNORECASE)
_WIRED = re.compile(r"^(eth|en|em)|ethernet|gbe", re.IGNORECASE)
_OVERLAYS = IPv4Network("100.64.0.0/10")  # where Tailscale and its like put their addresses


def lan_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    listed = ((a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str))
    return [address for address in ranked(listed) if _is_in_use(address)]


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Wi-Fi first, then cables, then what is not known, and last containers and VPNs."""

    def rank(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface
        is_virtual = bool(_VIRTUAL.search(name))
        is_wireless, is_wired = bool(_WIRELESS.search(name)), bool(_WIRED.search(name))
        is_overlay, is_home = IPv4Address(address) in _OVERLAYS, address.startswith("192.168.")
        return is_virtual, not is_wireless, not is_wired, is_overlay, not is_home

    addresses = (IPv4Address(address) for _, address in sorted(interfaces, key=rank))
    return [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]


def _is_in_use(address: str) -> bool:
    """Windows lists the last address of an adapter that is unplugged, but will not bind to it."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.bind((address, 0))
        except OSError:
            return False
    return True
