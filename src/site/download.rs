//! One file from a site's host, through the user's proxy and trusting the system's certificates.

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use oxiri::Iri;
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

use crate::{Error, ErrorKind, Result};

/// A bundle of a million words is a fifth of this. It applies after decompression.
const MAX_BYTES: u64 = 32 << 20;
const TIMEOUT: Duration = Duration::from_secs(30);
const MAX_REDIRECTS: usize = 5;

/// The file at `url`, or `None` if the server has no such file. No other host is ever contacted.
pub(super) fn download(url: &str) -> Result<Option<Vec<u8>>> {
    let mut url = url.to_owned();
    for _ in 0..=MAX_REDIRECTS {
        let address: Uri = url.parse().map_err(failed)?;
        let mut response = agent(&address)?.get(&address).call().map_err(failed)?;
        let target = response.headers().get("location").map(|to| String::from_utf8_lossy(to.as_bytes()));
        url = match (response.status().as_u16(), target) {
            (200, _) => return read_limited(response.body_mut().as_reader()).map(Some),
            (404 | 410, _) => return Ok(None),
            (300..400, Some(target)) => follow(&url, &target).ok_or_else(|| {
                refused(format!("it redirects to {target}; if that is the site, give that address"))
            })?,
            _ => return Err(refused(format!("the server answered {}", response.status()))),
        };
    }
    Err(refused("it redirects in a loop"))
}

#[expect(
    deprecated,
    reason = "the files are public, and aws-lc, the post-quantum provider, takes minutes to compile"
)]
fn agent(address: &Uri) -> Result<Agent> {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config = Agent::config_builder().tls_config(tls.build()).proxy(proxy(address)?);
    Ok(config.max_redirects(0).http_status_as_error(false).timeout_global(Some(TIMEOUT)).build().new_agent())
}

/// The proxy for this address, as curl picks it. ureq by itself would use `https_proxy` for HTTP too.
fn proxy(address: &Uri) -> Result<Option<Proxy>> {
    if Proxy::try_from_env().is_some_and(|any| any.is_no_proxy(address)) {
        return Ok(None);
    }
    let own = format!("{}_proxy", address.scheme_str().unwrap_or("http"));
    let names = [&*own, &own.to_uppercase(), "all_proxy", "ALL_PROXY"].map(str::to_owned);
    let is_set = |name: String| Some((std::env::var(&name).ok().filter(|value| !value.is_empty())?, name));
    let parse = |(value, name): (String, String)| {
        Proxy::new(&value)
            .map_err(|cause| refused(format!("{name} isn't a proxy's address")).caused_by(cause))
    };
    names.into_iter().find_map(is_set).map(parse).transpose()
}

/// Where a redirect leads, if it stays on the same server or only moves from HTTP to HTTPS.
fn follow(from: &str, target: &str) -> Option<String> {
    let resolved = Iri::parse(from).ok()?.resolve(&oxiri::IriRef::parse(target).ok()?).ok()?.into_inner();
    let (from, to): (Uri, Uri) = (from.parse().ok()?, resolved.parse().ok()?);
    let is_secure = |address: &Uri| address.scheme_str() == Some("https");
    let port = |address: &Uri| address.port_u16().unwrap_or(if is_secure(address) { 443 } else { 80 });
    let is_same_server = from.scheme() == to.scheme() && port(&from) == port(&to);
    let is_upgrade = !is_secure(&from) && is_secure(&to);
    (from.host()?.eq_ignore_ascii_case(to.host()?) && (is_same_server || is_upgrade)).then_some(resolved)
}

fn read_limited(body: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    body.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > MAX_BYTES {
        let cause = format!("the download is over the limit of {} MiB", MAX_BYTES >> 20);
        return Err(Error::new(cause).of_kind(ErrorKind::TooLarge));
    }
    Ok(bytes)
}

fn failed(cause: impl std::error::Error + Send + Sync + 'static) -> Error {
    refused(format!("the download failed: {cause}")).caused_by(cause)
}

fn refused(cause: impl std::fmt::Display) -> Error {
    Error::new(cause).of_kind(ErrorKind::Network)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn redirects_are_followed_on_one_host_and_never_out_of_https() {
        let (plain, secure) = ("http://example.org/a/b/c.json", "https://example.org/a/b/c.json");
        for (from, target, expected) in [
            (plain, "../new/c.json", Some("http://example.org/a/new/c.json")),
            (plain, "d.json?v=2", Some("http://example.org/a/b/d.json?v=2")),
            (plain, "//EXAMPLE.org:80/c.json", Some("http://EXAMPLE.org:80/c.json")),
            (plain, secure, Some(secure)),
            (plain, "https://example.org:8443/c.json", Some("https://example.org:8443/c.json")),
            (plain, "http://example.org:8080/c.json", None),
            (plain, "https://www.example.org/c.json", None),
            (plain, "https://example.org@example.net/c.json", None),
            (plain, "ftp://example.org/c.json", None),
            (secure, plain, None),
        ] {
            assert_eq!(follow(from, target).as_deref(), expected, "{target}");
        }
    }
}
