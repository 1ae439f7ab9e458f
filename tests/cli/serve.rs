//! `serve`, spoken to over a socket.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Stdio};
use std::time::{Duration, Instant};

use crate::club::{assert_has, club, configure, tree};
use crate::support::Sandbox;

struct Server {
    process: Child,
    address: String,
    log: BufReader<ChildStderr>,
}

impl Server {
    fn start(site: &Sandbox) -> Self {
        let mut process = site.command(&["serve", "--port", "0"]).stderr(Stdio::piped()).spawn().unwrap();
        let (mut log, mut line) = (BufReader::new(process.stderr.take().unwrap()), String::new());
        log.read_line(&mut line).unwrap();
        Self { process, address: line.split('/').nth(2).unwrap_or_default().to_owned(), log }
    }

    /// The whole response. The target is sent as it is, where a client would tidy it.
    fn send(&self, method: &str, target: &str) -> String {
        let mut socket = TcpStream::connect(&self.address).unwrap();
        write!(socket, "{method} {target} HTTP/1.0\r\n\r\n").unwrap();
        let mut response = String::new();
        socket.read_to_string(&mut response).unwrap();
        response
    }

    #[track_caller]
    fn comes_to_show(&self, target: &str, text: &str) {
        let start = Instant::now();
        while !self.send("GET", target).contains(text) {
            assert!(start.elapsed() < Duration::from_secs(30), "{target} never showed {text:?}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[test]
fn it_serves_the_site_on_loopback_and_nothing_else() {
    let site = club("");
    site.write("content/año.md", "Hola");
    let before = tree(&site, "");
    let server = Server::start(&site);
    assert_has(&server.address, "127.0.0.1:");

    assert_has(&server.send("GET", "/a%C3%B1o/?q"), "Hola");
    assert_has(&server.send("GET", "/a%C3%B1o?q"), "Location: /a%C3%B1o/?q\r\n");
    assert_has(&server.send("HEAD", "/guesswork.json"), "Content-Type: application/json");
    assert_has(&server.send("POST", "/"), " 405 ");
    for target in [
        "/guesswork.toml",
        "/../guesswork.toml",
        "/%2e%2e/guesswork.toml",
        "/words/sources/answers.txt",
        "/%ff",
    ] {
        let response = server.send("GET", target);
        assert!(response.contains(" 404 ") && response.contains("Page not found"), "{target}");
    }
    assert!(tree(&site, "") == before);
}

#[test]
fn it_follows_edits_and_outlives_mistakes() {
    let site = club("");
    configure(&site, "titel = '<Club>'");
    let server = Server::start(&site);
    server.comes_to_show("/", "guesswork.toml:2: unknown key");
    configure(&site, "title = 'Club'");
    server.comes_to_show("/", "<title>Club");

    site.write("content/new/a.md", "First");
    server.comes_to_show("/new/a/", "First");
    site.write("content/new/a.md", "{{ t('<b>') }}");
    server.comes_to_show("/new/a/", "a.md:1: there is no string `&lt;b&gt;`");
    std::fs::remove_dir_all(site.path("content")).unwrap();
    server.comes_to_show("/new/a/", " 404 ");
    site.write("content/new/a.md", "Second");
    server.comes_to_show("/new/a/", "Second");
    site.write("content/new/a.md", "Third");
    server.comes_to_show("/new/a/", "Third");
}

#[test]
fn it_says_when_the_lists_need_an_update() {
    let site = club("");
    site.write("words/sources/answers.txt", "swift\n");
    let mut server = Server::start(&site);
    let mut next_line = || (&mut server.log).lines().next().unwrap().unwrap();
    assert_has(&next_line(), "Built in");
    assert_has(&next_line(), "run `guesswork words update`");
}

#[test]
fn check_compares_with_a_site_at_a_url() {
    let server = Server::start(&Sandbox::new());
    let url = format!("http://{}/", server.address);
    let site = club("");
    assert_has(&site.run(&["check", "--published", &url]).exits(1).stdout, "published but missing here");
    site.run(&["check", "--published"]).fails_with("set `base_url`");
    configure(&site, &format!("base_url = '{url}'"));
    assert_has(&site.run(&["check", "--published"]).exits(1).stdout, "published but missing here");
}

#[test]
fn a_port_in_use_is_reported() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    Sandbox::new().run(&["serve", "--port", &port]).fails_with("try another --port");
}
