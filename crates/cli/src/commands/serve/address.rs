//! The addresses at which the server can be opened.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Interfaces that lead to containers and tunnels rather than to the Wi-Fi.
const VIRTUAL: [&str; 8] = [
    "docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "wg",
];

pub(super) fn own_url(bound: SocketAddr) -> String {
    match bound.ip().is_unspecified() {
        true => url(Ipv4Addr::LOCALHOST.into(), bound),
        false => url(bound.ip(), bound),
    }
}

/// Where other devices can reach the server, the likeliest first. It asks the interfaces, not the
/// routes: a café's Wi-Fi may lead nowhere else.
pub(super) fn network_urls(bound: SocketAddr) -> Vec<String> {
    let mut found = vec![(false, bound.ip())];
    if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let is_virtual = |name: &str| VIRTUAL.iter().any(|kind| name.starts_with(kind));
        found = interfaces
            .map(|each| (is_virtual(&each.name), each.ip()))
            .collect();
        found.retain(|(_, ip)| ip.is_ipv4() || bound.is_ipv6());
    }
    found.retain(|(_, ip)| !ip.is_loopback());
    let is_private = |ip| matches!(ip, IpAddr::V4(ip) if ip.is_private());
    found.sort_by_key(|&(is_virtual, ip)| (is_virtual, !is_private(ip), ip.is_ipv6()));
    found.into_iter().map(|(_, ip)| url(ip, bound)).collect()
}

fn url(ip: IpAddr, bound: SocketAddr) -> String {
    format!("http://{}/", SocketAddr::new(ip, bound.port()))
}

pub(super) fn parse_public_url(text: &str) -> Result<String, &'static str> {
    let rest = text
        .strip_prefix("https://")
        .or(text.strip_prefix("http://"));
    let rest = rest.ok_or("it must begin with https:// or http://")?;
    if rest.is_empty() || rest.starts_with(['/', ':']) {
        return Err("it names no host");
    }
    if rest.len() > 500 || rest.contains(|c: char| "?#@".contains(c) || c.is_whitespace()) {
        return Err("it may hold only a host, a port and a path");
    }
    Ok(format!("{}/", text.trim_end_matches('/')))
}
