"""Which of this machine's addresses a phone can reach, found without connecting anywhere."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|u?tun|tap|wg|zt|ppp|ipsec|lx[cd]|cni|podman)"
    r"|docker|vpn|tailscale|wireguard|virtual|vmnet|vbox|vmware|wsl|hyper-v",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless", re.IGNORECASE)


def lan_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return ranked((a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str))


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Wi-Fi first, then other real networks, and last those of containers and VPNs."""

    def rank(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface
        is_virtual, is_wireless = _VIRTUAL.search(name), _WIRELESS.search(name)
        return bool(is_virtual), not is_wireless, not address.startswith("192.168.")

    addresses = (IPv4Address(address) for _, address in sorted(interfaces, key=rank))
    return [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]
