//! A school's network: a proxy, and certificates of its own.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;

use rustls::pki_types::PrivateKeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use super::*;

/// Answers each connection on a new port, which it returns.
fn listen(answer: impl Fn(TcpStream) -> io::Result<()> + Send + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    // A client that refuses the certificate just hangs up.
    thread::spawn(move || listener.incoming().for_each(|stream| drop(stream.and_then(&answer))));
    port
}

/// The second word of a request, which is read up to the end of its headers.
fn target(stream: impl io::Read) -> io::Result<String> {
    let head = BufReader::new(stream).lines().take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
    Ok(head.collect::<io::Result<String>>()?.split(' ').nth(1).unwrap_or_default().to_owned())
}

/// Serves the site over HTTPS. Gives its address, and the file of a certificate that nobody else trusts.
#[expect(deprecated, reason = "it is the provider that the product uses")]
fn host_securely(club: &Club) -> (String, PathBuf) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    club.site.write("school.pem", made.cert.pem());
    let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    let config = ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = Arc::new(config.with_single_cert(vec![made.cert.der().clone()], key).unwrap());
    let root = club.site.path("public");
    let port = listen(move |stream| {
        let mut stream = StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), stream);
        let body = std::fs::read_to_string(root.join(&target(&mut stream)?[1..]))?;
        write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len())?;
        stream.flush()
    });
    (format!("https://127.0.0.1:{port}"), club.site.path("school.pem"))
}

/// A proxy that tunnels to `origin`, whatever it is asked for. Gives its address, and what was asked for.
fn proxy_to(origin: &str) -> (String, Arc<Mutex<Vec<String>>>) {
    let (server, asked) = (origin.split_once("//").unwrap().1.to_owned(), Arc::<Mutex<Vec<_>>>::default());
    let log = asked.clone();
    let port = listen(move |mut client| {
        log.lock().unwrap().push(target(&client)?);
        let mut server = TcpStream::connect(&server)?;
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
        let (mut from_server, mut to_client) = (server.try_clone()?, client.try_clone()?);
        thread::spawn(move || io::copy(&mut from_server, &mut to_client));
        io::copy(&mut client, &mut server)?;
        server.shutdown(Shutdown::Both)
    });
    (format!("http://127.0.0.1:{port}"), asked)
}

fn verify_with(club: &Club, place: &str, variables: &[(&str, &str)]) -> Outcome {
    let moderator = Sandbox::new();
    let mut command = moderator.command(&["verify", "--site", place]);
    command.envs(variables.iter().copied());
    Outcome::of(command, &club.share)
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux takes its certificates from SSL_CERT_FILE")]
fn the_systems_certificates_are_trusted_and_http_may_move_to_https() {
    let club = Club::new();
    let (secure, certificate) = host_securely(&club);
    let trusted = ("SSL_CERT_FILE", certificate.to_str().unwrap());
    verify_with(&club, &secure, &[]).fails_with("the download failed");
    verify_with(&club, &secure, &[trusted]).exits(0);

    let moves = ["guesswork.json", &club.bundle].map(|file| (format!("/{file}"), format!("{secure}/{file}")));
    let plain = club.host(&moves.each_ref().map(|(from, to)| (from.as_str(), to.as_str())));
    verify_with(&club, &plain.url("/"), &[trusted]).exits(0);

    let (proxy, asked) = proxy_to(&secure);
    verify_with(&club, &secure, &[trusted, ("HTTPS_PROXY", &proxy)]).exits(0);
    assert_eq!(asked.lock().unwrap().len(), 2);
}

#[test]
fn each_proxy_variable_applies_to_its_own_addresses() {
    let club = Club::new();
    let host = club.host(&[]);
    let (proxy, asked) = proxy_to(&host.origin);
    for (variables, is_used) in [
        (&[("http_proxy", &*proxy)][..], true),
        (&[("ALL_PROXY", &proxy)], true),
        (&[("https_proxy", &proxy)], false),
        (&[("http_proxy", &proxy), ("no_proxy", "example.org,127.0.0.1")], false),
    ] {
        verify_with(&club, &host.url("/game/"), variables).exits(0);
        let asked = std::mem::take(&mut *asked.lock().unwrap());
        assert_eq!(asked.iter().any(|server| host.origin.ends_with(server)), is_used, "{variables:?}");
    }
}
