//! How local an IP address is.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Ordered from least to most local. A game reaches its own space and those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AddressSpace {
    Public,
    /// Private, link-local, and whatever else the internet does not route.
    Private,
    Loopback,
}

impl AddressSpace {
    pub fn of(address: IpAddr) -> Self {
        match address.to_canonical() {
            IpAddr::V4(address) => Self::of_v4(address),
            IpAddr::V6(address) => Self::of_v6(address),
        }
    }

    fn of_v4(address: Ipv4Addr) -> Self {
        match address.octets() {
            // A connection to 0.0.0.0 goes to this machine.
            [0 | 127, ..] => Self::Loopback,
            [10, ..] | [172, 16..=31, ..] | [192, 168, ..] | [169, 254, ..] => Self::Private,
            // Carriers' and VPNs' shared space, protocol assignments, test beds, multicast and up.
            [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18 | 19, ..] | [224..=255, ..] => {
                Self::Private
            }
            _ => Self::Public,
        }
    }

    fn of_v6(address: Ipv6Addr) -> Self {
        match address.segments() {
            [0, 0, 0, 0, 0, 0, 0, 0 | 1] => Self::Loopback,
            // NAT64 and 6to4 carry an IPv4 address, which a gateway connects to.
            [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => {
                let carried = Ipv4Addr::from(u32::from(high) << 16 | u32::from(low));
                Self::of_v4(carried).min(Self::Private)
            }
            [0x2000..=0x3fff, ..] => Self::Public,
            _ => Self::Private,
        }
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Private => "private",
            Self::Loopback => "loopback",
        }
    }
}

impl fmt::Display for AddressSpace {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("an address space is public, private or loopback")]
pub struct UnknownSpace;

impl FromStr for AddressSpace {
    type Err = UnknownSpace;

    fn from_str(text: &str) -> Result<Self, UnknownSpace> {
        let spaces = [Self::Public, Self::Private, Self::Loopback];
        spaces.into_iter().find(|space| space.as_str() == text).ok_or(UnknownSpace)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_all(space: AddressSpace, addresses: &str) {
        for address in addresses.split_whitespace() {
            assert_eq!(AddressSpace::of(address.parse().unwrap()), space, "{address}");
        }
    }

    #[test]
    fn every_spelling_of_this_machine_is_loopback() {
        assert_all(
            AddressSpace::Loopback,
            "127.0.0.1 127.255.255.254 0.0.0.0 0.1.2.3 ::1 :: ::ffff:127.0.0.1 ::ffff:0.0.0.0",
        );
    }

    #[test]
    fn what_the_internet_does_not_route_is_private() {
        assert_all(
            AddressSpace::Private,
            "10.0.0.0 10.255.255.255 172.16.0.0 172.31.255.255 192.168.0.1 169.254.0.1
             169.254.255.255 100.64.0.0 100.127.255.255 192.0.0.8 198.18.0.1 198.19.255.255
             224.0.0.1 255.255.255.255 fc00::1 fdff::1 fe80::1 fec0::1 ff02::1 64:ff9b:1::1",
        );
    }

    #[test]
    fn a_local_ipv4_address_cannot_hide_in_an_ipv6_one() {
        assert_all(
            AddressSpace::Private,
            "::ffff:10.0.0.1 ::ffff:169.254.1.1 ::10.0.0.1 64:ff9b::192.168.0.1 64:ff9b::127.0.0.1
             2002:c0a8:1::1",
        );
    }

    #[test]
    fn the_neighbours_of_each_range_are_public() {
        assert_all(
            AddressSpace::Public,
            "1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 126.255.255.255 128.0.0.0
             169.253.255.255 169.255.0.0 172.15.255.255 172.32.0.0 192.167.255.255 192.169.0.0
             198.17.255.255 198.20.0.0 223.255.255.255 2001:db8::1 ::ffff:203.0.113.1
             64:ff9b::203.0.113.1 2002:cb00:7101::1",
        );
    }
}
