//! `--site` as a moderator uses it: with a built folder, or with the address of a server on loopback.

mod library;
mod network;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde_json::Value;
use tiny_http::{Header, Response, Server};

use crate::support::{Outcome, Sandbox};

/// A built site whose one answer is CRANE, with a true share of it and its bundle's path.
struct Club {
    site: Sandbox,
    share: String,
    bundle: String,
}

impl Club {
    fn new() -> Self {
        let site = Sandbox::new();
        site.write("guesswork.toml", "lengths = [5]\n[words]\nbuiltin_guesses = false\n");
        site.write("words/sources/answers.txt", "crane");
        site.write("words/sources/guesses.txt", "crate");
        site.run(&["words", "update"]).exits(0);
        site.run(&["build"]).exits(0);
        let manifest: Value = serde_json::from_str(&site.read("public/guesswork.json")).unwrap();
        let field = |name: &str| manifest["editions"][0][name].as_str().unwrap().to_owned();
        let share =
            format!("Club 2/6 (5 letters, strict)\nSeed: abc\nVersion: r1-{}\n■■■·■\n■■■■■\n", field("id"));
        Self { site, share, bundle: field("bundle") }
    }

    fn verify(&self, moderator: &Sandbox, place: &str) -> Outcome {
        moderator.pipe(&["verify", "--site", place], &self.share)
    }

    /// Serves the site under `/game/`, and answers each of `redirects` with its target.
    fn host(&self, redirects: &[(&str, &str)]) -> Host {
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let host =
            Host { origin: format!("http://{}", server.server_addr()), server, requests: Arc::default() };
        let redirects: HashMap<_, _> =
            redirects.iter().map(|&(from, to)| (from.to_owned(), to.to_owned())).collect();
        let (server, requests, root) = (host.server.clone(), host.requests.clone(), self.site.path("public"));
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let path = request.url().to_owned();
                let file = path.strip_prefix("/game/").and_then(|file| std::fs::read(root.join(file)).ok());
                let response = match (redirects.get(&path), file) {
                    (Some(target), _) => Response::from_data([])
                        .with_status_code(302)
                        .with_header(Header::from_bytes("Location", target.as_str()).unwrap()),
                    (None, Some(bytes)) => Response::from_data(bytes),
                    (None, None) => Response::from_data([]).with_status_code(404),
                };
                requests.lock().unwrap().push(path);
                request.respond(response).unwrap();
            }
        });
        host
    }
}

struct Host {
    origin: String,
    server: Arc<Server>,
    requests: Arc<Mutex<Vec<String>>>,
}

impl Host {
    fn url(&self, path: &str) -> String {
        format!("{}{path}", self.origin)
    }

    fn take_requests(&self) -> Vec<String> {
        std::mem::take(&mut self.requests.lock().unwrap())
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

/// Still a well-formed bundle, but one whose daily order starts on another day.
fn damaged(bundle: &str) -> String {
    assert!(bundle.contains("2027-01-15"));
    bundle.replace("2027-01-15", "2027-01-16")
}

fn cached_files(moderator: &Sandbox) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(moderator.path(".cache/guesswork")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_built_folder_is_enough_and_an_unknown_version_says_so() {
    let (club, moderator) = (Club::new(), Sandbox::new());
    assert!(moderator.pipe(&["verify"], &club.share).exits(2).stdout.contains("--site"));
    let public = club.site.path("public");
    let public = public.to_str().unwrap();
    club.verify(&moderator, public).exits(0);
    moderator.pipe(&["verify", "--site", public], club.share.replace("■■■·■", "·■■■■")).exits(1);
    assert_eq!(moderator.run(&["answer", "--seed=abc", "--site", public]).stdout, "crane\n");
    club.verify(&moderator, ".").fails_with("there is no site here");
}

#[test]
fn a_bundle_is_downloaded_once_and_a_damaged_cache_heals() {
    let (club, moderator) = (Club::new(), Sandbox::new());
    let host = club.host(&[]);
    let both = ["/game/guesswork.json".to_owned(), format!("/game/{}", club.bundle)];
    club.verify(&moderator, &host.url("/game")).exits(0);
    assert_eq!(host.take_requests(), both);
    club.verify(&moderator, &host.url("/game/#seed=abc&length=5")).exits(0);
    assert_eq!(host.take_requests(), both[..1]);

    let cached = cached_files(&moderator).remove(0);
    std::fs::write(&cached, damaged(&std::fs::read_to_string(&cached).unwrap())).unwrap();
    club.verify(&moderator, &host.url("/game/")).exits(0);
    assert_eq!(host.take_requests(), both);
}

#[test]
fn a_damaged_or_missing_bundle_is_never_used_or_cached() {
    let (club, moderator) = (Club::new(), Sandbox::new());
    let (host, file) = (club.host(&[]), format!("public/{}", club.bundle));
    club.site.write(&file, damaged(&club.site.read(&file)));
    club.verify(&moderator, &host.url("/game/")).fails_with("the bundle is damaged");
    club.verify(&moderator, club.site.path("public").to_str().unwrap()).fails_with("the bundle is damaged");
    std::fs::remove_file(club.site.path(&file)).unwrap();
    club.verify(&moderator, &host.url("/game/")).fails_with("the bundle is missing");
    assert!(cached_files(&moderator).is_empty());
}

#[test]
fn nothing_but_the_given_server_is_contacted() {
    let (club, moderator) = (Club::new(), Sandbox::new());
    let other = club.host(&[]);
    let host = club.host(&[
        ("/old/guesswork.json", "../game/guesswork.json"),
        ("/loop/guesswork.json", "/loop/guesswork.json"),
        ("/moved/guesswork.json", &other.url("/game/guesswork.json")),
        ("/bare/guesswork.json", other.url("/game/guesswork.json").trim_start_matches("http:")),
        (&format!("/old/{}", club.bundle), &format!("/game/{}", club.bundle)),
    ]);
    let linked = format!("{}{}\n", club.share, other.url("/game/#seed=abc"));
    moderator.pipe(&["verify", "--site", &host.url("/old/")], linked).exits(0);
    club.verify(&moderator, &host.url("/loop/")).fails_with("redirects in a loop");
    club.verify(&moderator, &host.url("/moved/")).fails_with("if that is the site, give that address");
    club.verify(&moderator, &host.url("/bare/")).fails_with("if that is the site, give that address");
    club.verify(&moderator, &host.url("/none/")).fails_with("there is no site here");

    let manifest = club.site.read("public/guesswork.json");
    club.site.write(
        "public/guesswork.json",
        manifest.replace(&club.bundle, &other.url(&format!("/game/{}", club.bundle))),
    );
    club.verify(&moderator, &host.url("/game/")).fails_with("not a path inside the site");
    assert_eq!(other.take_requests(), [""; 0]);
}

#[test]
fn a_manifest_from_elsewhere_or_from_the_future_is_explained() {
    let (club, moderator) = (Club::new(), Sandbox::new());
    let host = club.host(&[]);
    for (manifest, cause) in [
        ("\n<!doctype html>", "a web page came back"),
        ("[1, 2]", "not a Guesswork site's"),
        ("{\"format\": 2}", "upgrade"),
    ] {
        club.site.write("public/guesswork.json", manifest);
        club.verify(&moderator, &host.url("/game/")).fails_with(cause);
    }
}
